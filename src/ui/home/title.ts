import { md, type Param, phrase } from "../../content/phrase.ts";
import { farmNameOf } from "../../services/home/identity.ts";
import type { Save } from "../../services/kernel/save.ts";

export function farmTitle(save: Save): Param {
  const name = farmNameOf(save);
  return name ? md`${name}` : phrase("farm.title", { name: save.name });
}

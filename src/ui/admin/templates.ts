import type { Language } from "../../content/language.ts";
import { builtInId } from "../../content/packs/resolve.ts";
import { bankTemplate, builtInPackSource, starterPack } from "../../content/packs/templates.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { TRANSLATORS } from "../../content/translators.ts";
import type { World } from "../../content/world.ts";
import { uploadedSource } from "../../services/admin/worlds.ts";
import { installedWorlds, type Server } from "../../services/kernel/server.ts";
import { action } from "../action.ts";
import type { Attachment, Screen } from "../screen.ts";
import { ADMIN_MENU, BANK_TEMPLATE, TEMPLATE } from "./buttons.ts";

function templateScreen(server: Server, intro: Param, files: Attachment[]): Screen {
  const choices = installedWorlds(server).map((world) => ({
    label: world,
    emoji: world.emoji,
    action: action("admin modelo", { mundo: world }),
  }));
  return {
    lines: [intro, md`-# ${phrase("admin.template.next")}`],
    files,
    rows: [{ placeholder: phrase("admin.template.prompt"), choices }, [ADMIN_MENU, TEMPLATE, BANK_TEMPLATE]],
  };
}

function packFile(id: string, data: string): Attachment {
  const extension = data.trimStart().startsWith("{") ? "json" : "yaml";
  return { name: `${id}.${extension}`, data };
}

/** An uploaded world comes back as it was written, comments and all, and with the world whose ids it builds on. */
export function worldTemplateScreen(server: Server, world: World): Screen {
  const intro = phrase("admin.template.world", { world });
  const source = uploadedSource(server, world.id) ?? "";
  const builtIn = builtInId(world.id);
  if (builtIn && !source) return templateScreen(server, intro, [packFile(world.id, builtInPackSource(builtIn))]);

  const own = packFile(world.id, source);
  const base = builtInId(world.base);
  if (!base) return templateScreen(server, intro, [own]);
  const original = packFile(`${base}-original`, builtInPackSource(base));
  const explanation = phrase("packs.template.withBase", { own: own.name, file: original.name });
  return templateScreen(server, md`${intro} ${explanation}`, [own, original]);
}

export function bankTemplateScreen(server: Server, language: Language): Screen {
  const name = TRANSLATORS[language].plain("admin.template.bankFile");
  return templateScreen(server, phrase("admin.template.bank"), [{ name, data: bankTemplate(language) }]);
}

export function starterTemplateScreen(server: Server, language: Language): Screen {
  const name = TRANSLATORS[language].plain("admin.template.starterFile");
  return templateScreen(server, phrase("admin.template.starter"), [{ name, data: starterPack(language) }]);
}

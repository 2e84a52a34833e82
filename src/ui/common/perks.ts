import { type Param, phrase } from "../../content/phrase.ts";
import type { Perks } from "../../content/schema/fields.ts";
import type { Perk } from "../../content/vocabulary.ts";

export function describePerks(perks: Perks = {}): Param[] {
  return Object.entries(perks).map(([name, amount]) => phrase(`perk.${name as Perk}`, { amount }));
}

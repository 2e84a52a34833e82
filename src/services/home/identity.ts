// The farmer's look and the farm's name. Both are optional, and changing them takes no time.
import { z } from "zod";
import { FARMER_LOOK, type Look } from "../../content/looks.ts";
import { TRAIT_CHOICES, type Trait } from "../../content/traits.ts";
import { cleanName } from "../account/names.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import type { Save } from "../kernel/save.ts";

const look = definePart("look", z.record(z.string(), z.string()), {}, "assume");
const farmName = definePart("farmName", z.string(), "", "assume");

export function chosenTrait({ save }: Game, trait: Trait): string {
  const chosen = look.read(save)[trait];
  const usual = trait === "face" ? "plain" : FARMER_LOOK[trait];
  return TRAIT_CHOICES[trait].find((choice) => choice === chosen) ?? usual;
}

/** Where the farmer differs from the usual look. `trying` shows one trait as it would be. */
export function farmerLook(game: Game, trying: Partial<Record<Trait, string>> = {}): Partial<Look> {
  const { face, ...rest } = { ...look.read(game.save), ...trying };
  return { ...rest, ...(face && face !== "plain" && { features: [face] }) } as Partial<Look>;
}

export function chooseLook({ save }: Game, trait: Trait, choice: string): void {
  if (!TRAIT_CHOICES[trait].some((known) => known === choice)) refuse("stale");
  look.write(save, { ...look.read(save), [trait]: choice });
}

export function copyLook(from: Save, to: Save): void {
  look.write(to, look.read(from));
}

export function farmNameOf(save: Save): string | undefined {
  return farmName.read(save) || undefined;
}

/** A blank takes the name away. */
export function nameFarm({ save }: Game, typed: string): void {
  if (typed.trim() === "") farmName.clear(save);
  else farmName.write(save, cleanName(typed));
}

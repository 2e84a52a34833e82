// The pet and each animal of the herd: their names, and how fond they are. Fondness never falls.

import { z } from "zod";
import { inBothLanguages, type Text } from "../../content/language.ts";
import { FARM } from "../../content/vocabulary.ts";
import type { Animal } from "../../content/world.ts";
import { cleanName } from "../account/names.ts";
import { animalsKept } from "../farm/animals.ts";
import { meets } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, receive, stacks } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { perk } from "../kernel/perks.ts";
import { chance, derivedDice, pick } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireFarm } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { type Pet, petOf, strays } from "./pets.ts";

export const MOST_HEARTS = 5;
export const MAX_ANIMAL_NAME_LENGTH = 16;
const DAYS_A_HEART = 5;
/** Each night, for each heart. */
const TREAT_PERCENT = 4;
const PET = "pet";

const bondSchema = z.object({ name: z.string().optional(), daysCared: z.int(), lastCared: z.int() });
type Bond = z.output<typeof bondSchema>;
const STRANGER: Bond = { daysCared: 0, lastCared: 0 };

/** By a companion's id. The herd itself is a count of each kind, so an animal has no entry until it is named or cared for. */
const bonds = definePart("bonds", z.record(z.string(), bondSchema), {}, "assume");

export interface Companion {
  /** `pet`, or a kind of animal and its number, as in `galinha.2`. */
  readonly id: string;
  readonly kind: Animal | Pet;
  readonly name: string | Text;
  readonly hearts: number;
  readonly isCaredFor: boolean;
}

function usualName({ name, names }: Animal, index: number): Text {
  return names[index] ?? inBothLanguages((language) => `${name[language]} ${index + 1}`);
}

export function companions(game: Game): Companion[] {
  const known = bonds.read(game.save);
  function companion(id: string, kind: Companion["kind"], usual: Text): Companion {
    const { name = usual, daysCared, lastCared } = known[id] ?? STRANGER;
    const hearts = Math.min(MOST_HEARTS, Math.ceil(daysCared / DAYS_A_HEART));
    return { id, kind, name, hearts, isCaredFor: lastCared === game.save.day };
  }
  const pet = petOf(game);
  const herd = animalsKept(game).flatMap(({ animal, count }) =>
    Array.from({ length: count }, (_, index) =>
      companion(`${animal.id}.${index + 1}`, animal, usualName(animal, index)),
    ),
  );
  return pet ? [companion(PET, pet, pet.petName), ...herd] : herd;
}

export function hasCompany(game: Game): boolean {
  return petOf(game) !== undefined || strays(game).length > 0 || animalsKept(game).length > 0;
}

export function requireCompanion(game: Game, id: string): Companion {
  return companions(game).find((each) => each.id === id) ?? refuse("stale");
}

export function renameCompanion(game: Game, id: string, typed: string): void {
  const { kind } = requireCompanion(game, id);
  const name = cleanName(typed, MAX_ANIMAL_NAME_LENGTH);
  const known = bonds.read(game.save);
  bonds.write(game.save, { ...known, [id]: { ...(known[id] ?? STRANGER), name } });
  record(game, "animalRenamed", { emoji: kind.emoji, name });
}

/** Care is a chore only while it can still win a heart. */
export function isCareDue(game: Game): boolean {
  return companions(game).some(({ hearts, isCaredFor }) => !isCaredFor && hearts < MOST_HEARTS);
}

export function careFor({ save }: Game, animals: readonly Companion[]): void {
  bonds.edit(save, (known) => {
    for (const { id } of animals) {
      const bond = known[id] ?? STRANGER;
      known[id] = { ...bond, daysCared: bond.daysCared + 1, lastCared: save.day };
    }
  });
}

export function careForAll(game: Game): void {
  const before = companions(game);
  const waiting = before.filter(({ isCaredFor }) => !isCaredFor);
  if (waiting.length === 0) refuse("nobodyToCareFor");
  requireFarm(game);
  takeTurn(game);
  careFor(game, waiting);
  const fonder = companions(game).filter(({ hearts }, index) => hearts !== before[index]?.hearts);
  countDeed(game, "cared");
  record(game, "cared", { count: waiting.length, name: waiting[0]?.name ?? "" });
  if (fonder.length > 0) record(game, "fonder", { count: fonder.length, name: fonder[0]?.name ?? "" });
}

function wildFinds(game: Game): string[] {
  const farm = game.world.regions.require(FARM);
  return Object.entries(farm.finds).flatMap(([id, { when, tool }]) => (!tool && meets(game, when, farm) ? [id] : []));
}

/** A fond animal now and then gives one more of its produce, and a fond pet brings something from the yard. */
export function bringTreats(game: Game): void {
  if (Object.keys(bonds.read(game.save)).length === 0) return;
  const dice = derivedDice(game.save.seed, "treats", game.save.day);
  const treats: Record<string, number> = {};
  for (const { kind, hearts } of companions(game)) {
    if (!chance(dice, hearts * TREAT_PERCENT)) continue;
    const id = "produce" in kind ? kind.produce : pick(dice, wildFinds(game));
    if (id) addTo(treats, id, receive(game, id, 1));
  }
  if (Object.keys(treats).length > 0) record(game, "treats", { treats: stacks(game, treats) });
}

export function knowsOfAnimals(game: Game): boolean {
  return perk(game, "coop") + perk(game, "barn") > 0 || hasCompany(game);
}

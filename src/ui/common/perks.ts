import { type Param, phrase } from "../../content/phrase.ts";
import type { Perks } from "../../content/schema/fields.ts";
import type { Perk } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";

export function describePerks(perks: Perks = {}): Param[] {
  return Object.entries(perks).map(([name, amount]) => phrase(`perk.${name as Perk}`, { amount }));
}

/** What a dish gives for the day, if anything. */
export function describeEffect(dish: Item | undefined): Param[] {
  return describePerks(dish?.effect && { [dish.effect.perk]: dish.effect.amount });
}

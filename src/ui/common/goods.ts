// How an item is offered, and what to do with one that has just come into the bag.

import { type Param, phrase } from "../../content/phrase.ts";
import type { Bag } from "../../content/schema/fields.ts";
import { type Item, perWorld, seedIdOf } from "../../content/world.ts";
import { hungerOf } from "../../services/bag/appetite.ts";
import { isNourishing } from "../../services/bag/eating.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { action } from "../action.ts";
import { fertiliseButton } from "../farm/chores.ts";
import type { Button, Optional } from "../screen.ts";
import { button, EAT } from "./buttons.ts";

const seedsByCrop = perWorld(({ crops, items }) => {
  const seeds = crops.known.map(({ id, emoji }): Item => ({ ...items.require(seedIdOf(id)), emoji }));
  return new Map(seeds.map((seed) => [seed.id, seed]));
});

/** A dozen identical sprouts are hard to tell apart in a list. */
export function withCropEmoji({ world }: Game, item: Item): Item {
  return seedsByCrop(world).get(item.id) ?? item;
}

/** Each material, with how many are held and how many it takes. */
export function materialNotes(game: Game, materials: Bag): Param[] {
  return Object.entries(materials).map(([id, need]) =>
    phrase("crafting.ingredient", { item: game.world.items.require(id).name, have: countOf(game, id), need }),
  );
}

export function useButton(game: Game, item: Item): Optional<Button> {
  if (item.slot) return button("👒", phrase("wardrobe.wear"), action("vestir", { item }), "success");
  if (item.spot) return button("🪴", phrase("decorate.place"), action("decorar-peca", { peca: item }), "success");
  if (item.fertilises) return fertiliseButton(game);
  const isHungry = hungerOf(game) > 0;
  return isHungry && isNourishing(item) && { ...EAT, action: action("comer", { item }), style: "success" };
}

// How an item is offered, and what to do with one that has just come into the bag.
import { phrase } from "../../content/phrase.ts";
import { type Item, perWorld, seedIdOf } from "../../content/world.ts";
import { hungerOf } from "../../services/bag/appetite.ts";
import type { Game } from "../../services/kernel/game.ts";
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

export function isNourishing({ energy = 0 }: Item): boolean {
  return energy > 0;
}

export function useButton(game: Game, item: Item): Optional<Button> {
  if (item.slot) return button("👒", phrase("wardrobe.wear"), action("vestir", { item }), "success");
  if (item.spot) return button("🪴", phrase("decorate.place"), action("decorar-peca", { peca: item }), "success");
  if (item.fertilises) return fertiliseButton(game);
  const isHungry = hungerOf(game) > 0;
  return isHungry && isNourishing(item) && { ...EAT, action: action("comer", { item }), style: "success" };
}

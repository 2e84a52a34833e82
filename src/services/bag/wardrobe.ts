import { CLOTHING_SLOTS, type ClothingSlot } from "../../content/vocabulary.ts";
import { heldItem, type Item } from "../../content/world.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, heldItems } from "../kernel/inventory.ts";
import { assets } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";

export function wornOn({ save, world }: Game, slot: ClothingSlot): Item | undefined {
  const id = assets.read(save).worn[slot];
  return id === undefined ? undefined : heldItem(world, id);
}

export function clothesInHand(game: Game): Item[] {
  return heldItems(game).filter((item) => item.slot);
}

export function takeOff(game: Game, slot: ClothingSlot): void {
  const item = wornOn(game, slot) ?? refuse("stale");
  exchange(game, { get: { items: { [item.id]: 1 } } });
  assets.edit(game.save, ({ worn }) => delete worn[slot]);
  record(game, "tookOff", { item });
}

export function wear(game: Game, item: Item): void {
  const slot = item.slot ?? refuse("notClothing", { item });
  exchange(game, { give: { items: { [item.id]: 1 } } });
  if (wornOn(game, slot)) takeOff(game, slot);
  assets.edit(game.save, ({ worn }) => Object.assign(worn, { [slot]: item.id }));
  record(game, "putOn", { item });
}

export function hasClothes(game: Game): boolean {
  return CLOTHING_SLOTS.some((slot) => wornOn(game, slot)) || clothesInHand(game).length > 0;
}

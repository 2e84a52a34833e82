import { enterWeight } from "../../src/services/fishing/weights.ts";
import { floorIn, stepDown } from "../../src/services/kernel/depth.ts";
import { onceHeld } from "../../src/services/kernel/found.ts";
import { befriend, MAX_HEARTS, POINTS_PER_HEART } from "../../src/services/kernel/friendship.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { finish, hasFinishedQuest } from "../../src/services/kernel/journal.ts";
import { museumPart, piecesOf } from "../../src/services/museum/collection.ts";

/** Every quest, and the first year's baskets. */
export function finishStory(game: Game): void {
  const { quests, bundles } = game.world;
  for (const each of [...quests.all, ...bundles.all.filter(({ year }) => year === 1)]) {
    if (!hasFinishedQuest(game, each.id)) finish(game, each);
  }
}

export function completeValley(game: Game): void {
  const { save, world } = game;
  finishStory(game);
  museumPart.edit(save, ({ shown }) => shown.push(...piecesOf(game).map(({ id }) => id)));
  for (const item of world.items.all) if (item.kind === "fish") enterWeight(game, item, 500);
  for (const { id } of world.recipes.all) onceHeld.add(game.save, id);
  for (const villager of world.villagers.all) befriend(game, villager, MAX_HEARTS * POINTS_PER_HEART);
  while (floorIn(game) < (world.epilogue?.floor ?? 0)) stepDown(game, world.places.require("caverna"));
}

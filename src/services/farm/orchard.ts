// One tree of each kind. It needs no care, outlasts the seasons, and its fruit comes in by itself.

import { z } from "zod";
import type { Tree } from "../../content/world.ts";
import { requireArrived } from "../kernel/arrivals.ts";
import { DAYS_PER_YEAR, seasonOf } from "../kernel/calendar.ts";
import { requireMet } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, exchange, receive, stacks } from "../kernel/inventory.ts";
import { definePart, entryIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireFarm } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";

const orchard = definePart("orchard", z.record(z.string(), z.object({ grownDay: z.int() })), {}, "assume");

export interface PlantedTree {
  readonly tree: Tree;
  readonly grownDay: number;
}

/** In the order in which they were planted. */
export function plantedTrees({ save, world }: Game): PlantedTree[] {
  return world.trees.entriesOf(orchard.read(save)).map(([tree, { grownDay }]) => ({ tree, grownDay }));
}

/** The tree as it would be if it were planted today. */
export function saplingOf({ save }: Game, tree: Tree): PlantedTree {
  return { tree, grownDay: save.day + tree.days };
}

export function hasPlanted({ save }: Game, tree: Tree): boolean {
  return entryIn(orchard.read(save), tree.id) !== undefined;
}

export function bearsOn({ tree, grownDay }: PlantedTree, day: number): boolean {
  return day >= grownDay && tree.seasons.includes(seasonOf(day));
}

/** The nights until its next fruit: 1 is tomorrow morning. */
export function nightsToFruit({ save }: Game, planted: PlantedTree): number {
  const first = Math.max(save.day + 1, planted.grownDay);
  for (let day = first; day < first + DAYS_PER_YEAR; day++) if (bearsOn(planted, day)) return day - save.day;
  return first - save.day;
}

export function plantTree(game: Game, tree: Tree): void {
  const { save, world } = game;
  requireArrived(game, "orchard");
  if (hasPlanted(game, tree)) refuse("treePlanted", { tree });
  if (!world.trees.offers(tree.id)) refuse("notForSale", { item: tree });
  requireMet(game, tree, tree.when);
  requireFarm(game);
  exchange(game, { give: { gold: tree.gold } });
  takeTurn(game);
  const sapling = saplingOf(game, tree);
  orchard.write(save, { ...orchard.read(save), [tree.id]: { grownDay: sapling.grownDay } });
  record(game, "treePlanted", { tree, gold: tree.gold, days: nightsToFruit(game, sapling) });
}

export function pickFruit(game: Game): void {
  const picked: Record<string, number> = {};
  for (const planted of plantedTrees(game)) {
    const { fruit, yield: count } = planted.tree;
    if (!bearsOn(planted, game.save.day)) continue;
    addTo(picked, fruit, receive(game, fruit, count));
    countDeed(game, "fruit", count);
  }
  if (Object.keys(picked).length > 0) record(game, "fruitPicked", { produce: stacks(game, picked) });
}

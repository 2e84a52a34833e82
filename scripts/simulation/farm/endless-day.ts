// A day would never end if some food that can be had without limit gave back the energy that it takes to get.
import { CLOTHING_SLOTS, type Perk, SKILLS } from "../../../src/content/vocabulary.ts";
import type { Item, World } from "../../../src/content/world.ts";
import { effectOf } from "../../../src/services/bag/eating.ts";
import { type FindSkill, sitesFor, spotsAt } from "../../../src/services/finds/finds.ts";
import { stepDown, wayDown } from "../../../src/services/kernel/depth.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { assets } from "../../../src/services/kernel/perks.ts";
import { energyFor } from "../../../src/services/kernel/work.ts";
import { SimulatedPlayer } from "../player.ts";
import { FIND_SKILLS } from "./errands.ts";
import { itemsPerStroke } from "./labour.ts";

export interface FoodLoop {
  readonly food: Item;
  /** The energy that it gives, as a percentage of what getting it takes. */
  readonly percentBack: number;
}

/** Better than any real player: every level, upgrade and profession, and the best clothes for one perk. */
function masterOf(world: World, wanted: Perk): Game {
  const game = { ...new SimulatedPlayer(1).game, world };
  const amount = (item: Item): number => item.perks?.[wanted] ?? 0;
  const bestFor = (slot: string): Item | undefined =>
    world.items.all.filter((item) => item.slot === slot).sort((a, b) => amount(b) - amount(a))[0];
  game.save.skills = new Map(SKILLS.map((skill) => [skill, Math.max(...world.skills[skill].levels)]));
  assets.write(game.save, {
    upgrades: world.upgrades.all.map(({ id }) => id),
    professions: world.professions.all.map(({ id }) => id),
    worn: Object.fromEntries(CLOTHING_SLOTS.map((slot) => [slot, bestFor(slot)?.id])),
  });
  return game;
}

/** The least energy that one of each find takes, on the deepest floor. */
function findCosts(world: World, skill: FindSkill): [string, number][] {
  const game = masterOf(world, `yield-${skill}`);
  const energy = energyFor(masterOf(world, `ease-${skill}`), skill);
  return sitesFor(game, skill).flatMap((site) => {
    while (wayDown(game, site) !== undefined) stepDown(game, site);
    const items = itemsPerStroke(game, skill, site);
    return spotsAt(game, skill, site).map(({ item }): [string, number] => [item.id, energy / items]);
  });
}

/**
 * Every food that can be found, or made at once from finds, the most rewarding first.
 * Shop stock, crops, produce, monsters and machines are limited by the day, so what needs them is left out.
 */
export function foodLoops(world: World): FoodLoop[] {
  const costs = new Map<string, number>();
  const lower = (id: string, cost: number): void => void costs.set(id, Math.min(cost, costs.get(id) ?? cost));
  for (const [id, cost] of FIND_SKILLS.flatMap((skill) => findCosts(world, skill))) lower(id, cost);
  const instant = world.recipes.all.filter(({ machine }) => !machine);
  // One pass for each recipe follows the longest possible chain of them.
  for (const _ of instant) {
    for (const { id, ingredients, makes } of instant) {
      const parts = Object.entries(ingredients).map(([part, count]) => count * (costs.get(part) ?? Infinity));
      lower(id, parts.reduce((total, part) => total + part) / makes);
    }
  }
  const gourmet = masterOf(world, "meals");
  return [...costs]
    .map(([id, cost]) => {
      const food = world.items.require(id);
      return { food, percentBack: (100 * (effectOf(gourmet, food) ?? 0)) / cost };
    })
    .filter(({ percentBack }) => percentBack > 0)
    .sort((a, b) => b.percentBack - a.percentBack);
}

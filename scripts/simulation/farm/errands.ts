// Getting hold of a given thing: by buying, finding, fighting, crafting or growing it, and by earning what unlocks it.
import type { Bag, Condition } from "../../../src/content/schema/fields.ts";
import { type Monster, perWorld, type Recipe, type Site, type Upgrade } from "../../../src/content/world.ts";
import { craft } from "../../../src/services/bag/crafting.ts";
import { idleMachines } from "../../../src/services/bag/machines.ts";
import { type FindSkill, type FindSpot, isOnOffer, sitesFor, spotsAt } from "../../../src/services/finds/finds.ts";
import { meets } from "../../../src/services/kernel/conditions.ts";
import { floorIn, wayDown } from "../../../src/services/kernel/depth.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf, times } from "../../../src/services/kernel/inventory.ts";
import { jobs } from "../../../src/services/kernel/machine-jobs.ts";
import { levelIn } from "../../../src/services/kernel/skills.ts";
import { placesOfKind } from "../../../src/services/kernel/whereabouts.ts";
import { wareOf } from "../../../src/services/shop/shop.ts";
import { buyUpgrade } from "../../../src/services/shop/upgrades.ts";
import { talk } from "../../../src/services/valley/talk.ts";
import type { Farmhand } from "./farmhand.ts";
import { clearCaves, fight, itemsPerStroke, lairs, practise, tollOf, trainFor, workAt } from "./labour.ts";
import { buyUpTo } from "./provisions.ts";

export const FIND_SKILLS: readonly FindSkill[] = ["coleta", "pesca", "mineracao"];
/** What a day gives to a skill, or to a rare find, that an errand waits for. */
const STROKES_A_DAY = 12;
const KILLS_A_DAY = 4;
/** The most energy that a kill for its drop may be expected to cost, unless it is a boss. */
const BEARABLE_TOLL = 150;

export interface Source {
  readonly skill: FindSkill;
  readonly spot: FindSpot;
}

const sourcesByItem = perWorld(() => new Map<string, Source[]>());

/** Where an item is found, be it as the find itself or as a rare extra. */
export function sourcesOf(game: Game, id: string): Source[] {
  const known = sourcesByItem(game.world);
  const sources =
    known.get(id) ??
    FIND_SKILLS.flatMap((skill) =>
      sitesFor(game, skill)
        .toSorted((a, b) => a.id.localeCompare(b.id))
        .flatMap((site) => spotsAt(game, skill, site).map((spot) => ({ skill, spot }))),
    ).filter(({ spot }) => spot.item.id === id || id in spot.rare);
  known.set(id, sources);
  return sources;
}

/** Does today's share of the work towards a condition, and says whether it holds. */
export function strive(hand: Farmhand, when: Condition, site?: Site): boolean {
  if (meets(hand.game, when, site)) return true;
  for (const skill of FIND_SKILLS) {
    const isShort = levelIn(hand.game, skill) < (when.skills?.[skill] ?? 0);
    if (isShort && hand.isFirstTimeToday(skill)) practise(hand, skill, STROKES_A_DAY);
  }
  const isTooWeak = levelIn(hand.game, "combate") < (when.skills?.combate ?? 0);
  if (isTooWeak && hand.isFirstTimeToday("combate")) clearCaves(hand, KILLS_A_DAY);
  if (floorIn(hand.game, site) < (when.floor ?? 0) && hand.isFirstTimeToday(`dig ${site?.id}`)) {
    const cave = site ?? hand.game.world.places.require("caverna");
    if (wayDown(hand.game, cave) === 1) trainFor(hand, cave, KILLS_A_DAY);
    else practise(hand, "mineracao", STROKES_A_DAY, [cave]);
  }
  for (const id of Object.keys(when.hearts ?? {})) {
    if (hand.isFirstTimeToday(id)) hand.tap((game) => talk(game, game.world.villagers.require(id)));
  }
  return meets(hand.game, when, site);
}

/** Whether the recipe was made, or its machines loaded. */
export function make(hand: Farmhand, recipe: Recipe, wanted: number): boolean {
  if (!strive(hand, recipe.when)) return false;
  const { machine } = recipe;
  if (machine && countOf(hand.game, machine) === 0 && hand.isFirstTimeToday(machine)) fetch(hand, machine, 1);
  const batches = machine ? Math.min(wanted, idleMachines(hand.game, machine)) : wanted;
  const needed = times(recipe.ingredients, Math.max(1, batches));
  if (!secure(hand, needed) || batches === 0 || !hand.tap((game) => craft(game, recipe, batches))) return false;
  hand.release(needed);
  hand.everCrafted.add(recipe.id);
  return true;
}

function find(hand: Farmhand, id: string, goal: number, sources: readonly Source[]): void {
  const source = sources.find(({ spot }) => isOnOffer(hand.game, spot)) ?? sources[0];
  if (!source || !strive(hand, source.spot.when, source.spot.site)) return;
  const { skill, spot } = source;
  if (spot.item.id !== id) {
    workAt(hand, skill, spot, STROKES_A_DAY);
    return;
  }
  for (let missing = goal - countOf(hand.game, id); missing > 0; missing = goal - countOf(hand.game, id)) {
    if (!workAt(hand, skill, spot, Math.ceil(missing / itemsPerStroke(hand.game, skill, spot.site)))) return;
  }
}

/** Works towards the floor and the level at which the monsters that match appear. */
export function seekOut(hand: Farmhand, isWanted: (monster: Monster) => boolean): void {
  for (const cave of placesOfKind(hand.game, "cave")) {
    for (const [id, { when }] of Object.entries(cave.monsters)) {
      if (isWanted(hand.game.world.monsters.require(id))) strive(hand, when, cave);
    }
  }
}

function hunt(hand: Farmhand, id: string, goal: number): void {
  if (hand.strategy.followsStory) seekOut(hand, ({ drops }) => id in drops);
  while (countOf(hand.game, id) < goal) {
    const lair = lairs(hand.game).find(({ monster }) => id in monster.drops);
    if (!lair || (!lair.monster.boss && tollOf(hand.game, lair) > BEARABLE_TOLL) || !fight(hand, lair)) return;
  }
}

/** Does what can be done today to get `missing` more. Animals' produce and villagers' favours are only waited for. */
export function fetch(hand: Farmhand, id: string, missing: number): void {
  const { game } = hand;
  const goal = countOf(game, id) + missing;
  const [ware, recipe, sources] = [wareOf(game, id), game.world.recipes.get(id), sourcesOf(game, id)];
  const geode = game.world.items.all.find(({ holds }) => holds?.[id]);
  const plain = sources.filter(({ spot }) => spot.item.id === id);
  if (plain.length > 0) find(hand, id, goal, plain);
  else if (ware) buyUpTo(hand, ware, missing);
  else if (recipe) {
    const coming = jobs.read(game.save).reduce((count, job) => count + (job.product === id ? job.count : 0), 0);
    if (coming < missing) make(hand, recipe, Math.ceil((missing - coming) / recipe.makes));
  } else if (game.world.crops.get(id)) hand.toGrow.set(id, missing);
  else if (sources.length > 0) find(hand, id, goal, sources);
  else if (geode) {
    if (hand.isFirstTimeToday(geode.id)) fetch(hand, geode.id, 1);
  } else hunt(hand, id, goal);
}

/** Sets a bag aside, fetching what is missing, and says whether it is all there. */
export function secure(hand: Farmhand, bag: Bag): boolean {
  const shortfalls = Object.entries(bag).map(([id, count]) => {
    const missing = Math.min(count, hand.keep(id, count));
    if (missing > 0) fetch(hand, id, missing);
    return hand.keep(id, 0);
  });
  return shortfalls.every((missing) => missing <= 0);
}

/** Gathers the materials once half of the price is saved. */
export function saveUpFor(hand: Farmhand, upgrade: Upgrade): void {
  if (hand.game.save.gold * 2 < upgrade.gold && Object.keys(upgrade.items).every((id) => !countOf(hand.game, id)))
    return;
  if (!secure(hand, upgrade.items) || hand.game.save.gold < upgrade.gold) return;
  if (hand.invest((game) => buyUpgrade(game, upgrade))) hand.release(upgrade.items);
}

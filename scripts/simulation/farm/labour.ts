// Gathering, fishing, mining and fighting, each at whatever pays best.

import { isPlace, type Monster, type Place, type Site } from "../../../src/content/world.ts";
import { appetiteLeft } from "../../../src/services/bag/appetite.ts";
import {
  damageOf,
  descend,
  engage,
  flee,
  freshFight,
  guardFight,
  monstersIn,
  strikeOdds,
} from "../../../src/services/cave/combat.ts";
import { bestMove } from "../../../src/services/cave/fight-out.ts";
import {
  collect,
  type FindSkill,
  type FindSpot,
  isOnOffer,
  sitesFor,
  spotsAt,
} from "../../../src/services/finds/finds.ts";
import { depthPercent, floorIn } from "../../../src/services/kernel/depth.ts";
import { MAX_ENERGY, TIRED } from "../../../src/services/kernel/energy.ts";
import { fightOf } from "../../../src/services/kernel/fight.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { travel } from "../../../src/services/kernel/travel.ts";
import { placesOfKind, siteOf } from "../../../src/services/kernel/whereabouts.ts";
import { energyFor, extraPercent } from "../../../src/services/kernel/work.ts";
import { worthOfMore } from "../../../src/services/shop/prices.ts";
import type { Farmhand } from "./farmhand.ts";
import { buyFood, refuel, worthOf } from "./provisions.ts";
import { takeSurprises } from "./surprises.ts";

/** Digging towards a deeper floor is worth more than today's ore alone. */
const PROMISE_OF_DEPTH = 1.25;
/** Energy adds to the odds, so a fighter eats early. */
const FIGHTING_FIT = 45;
/** The most energy that an everyday kill may be expected to cost. */
const FAIR_TOLL = 30;
/** Fought each day for the skill, whatever they pay. */
const KILLS_FOR_PRACTICE = 2;
/** Above these odds a strike is worth making, whatever the monster shows. */
/** The most energy that a new floor is worth, by an estimate that leaves out what reading the guard saves. */
const TOLL_OF_A_FLOOR = 180;
const ENERGY_PER_STRIKE = 25;
/** About what one press of "until tired" does. */
const STROKES_A_STINT = 20;

export interface Lair {
  readonly monster: Monster;
  readonly cave: Place;
}

export function itemsPerStroke(game: Game, skill: FindSkill | "combate", site: Site): number {
  return 1 + (extraPercent(game, skill) + depthPercent(game, site)) / 100;
}

export function best<Option>(options: readonly Option[], score: (option: Option) => number): Option | undefined {
  const scores = options.map(score);
  return options[scores.indexOf(Math.max(...scores))];
}

function goldPerEnergy(game: Game, skill: FindSkill, { item, site, rare }: FindSpot): number {
  const luck = Object.entries(rare).reduce((gold, [id, percent]) => gold + (worthOf(game, id) * percent) / 100, 0);
  const stint = worthOfMore(game, item, countOf(game, item.id), STROKES_A_STINT * itemsPerStroke(game, skill, site));
  return (stint / STROKES_A_STINT + luck) / energyFor(game, skill);
}

function listedWorth({ item, when }: FindSpot): number {
  return when.weather || when.hours ? 0 : (item.price ?? 0);
}

function bestSpot({ game, strategy }: Farmhand, skill: FindSkill, sites = sitesFor(game, skill)): FindSpot | undefined {
  const spots = sites.flatMap((site) => spotsAt(game, skill, site)).filter((spot) => isOnOffer(game, spot));
  const promise = (site: Site): number => (paysToGoDeeper(game, site) ? PROMISE_OF_DEPTH : 1);
  const worth = (spot: FindSpot): number =>
    strategy.keepsToOneGood ? listedWorth(spot) : goldPerEnergy(game, skill, spot);
  return best(spots, (spot) => worth(spot) * promise(spot.site));
}

export function energyWorthAt(hand: Farmhand, skill: FindSkill): number {
  const spot = bestSpot(hand, skill);
  return spot ? goldPerEnergy(hand.game, skill, spot) : 0;
}

function paysToGoDeeper(game: Game, site: Site): boolean {
  return isPlace(site) && floorIn(game, site) < site.floors;
}

/** Below the boss there is only the depth that a complete valley asks for. */
function wantsToGoDeeper({ game, strategy }: Farmhand, site: Site): site is Place {
  const depthSought = strategy.collects ? (game.world.epilogue?.floor ?? 0) : 0;
  return isPlace(site) && floorIn(game, site) < Math.max(site.floors, depthSought);
}

/** Takes on the guard of an open way down, once a day, or trains if it is still too strong. */
function goTo(hand: Farmhand, site: Site): void {
  const guard = wantsToGoDeeper(hand, site) && guardFight(hand.game, site);
  const challenges = guard && hand.isFirstTimeToday(`guard ${site.id}`);
  const isBeatable = challenges && tollOf(hand.game, guard) <= TOLL_OF_A_FLOOR;
  if (isBeatable) buyFood(hand, true);
  else if (challenges) clearCaves(hand, KILLS_FOR_PRACTICE);
  if (siteOf(hand.game).id !== site.id) hand.tap((game) => travel(game, site));
  if (isBeatable && refuel(hand, FIGHTING_FIT) && hand.tap(descend)) playRounds(hand);
}

/** Tries the guard of a cave, and then fights for the skill. */
export function trainFor(hand: Farmhand, cave: Site, kills: number): void {
  goTo(hand, cave);
  for (let kill = 0; kill < kills; kill++) clearCaves(hand, 1);
}

/** Up to `strokes`, or until the player is tired. */
export function workAt(hand: Farmhand, skill: FindSkill, { item, site }: FindSpot, strokes: number): boolean {
  if (skill === "mineracao" && refuel(hand)) goTo(hand, site);
  if (!refuel(hand)) return false;
  const worked = hand.tap((game) => collect(game, skill, item, strokes));
  takeSurprises(hand);
  return worked;
}

export function practise(hand: Farmhand, skill: FindSkill, strokes: number, sites?: Site[]): void {
  const spot = bestSpot(hand, skill, sites);
  if (spot) workAt(hand, skill, spot, strokes);
}

/** Chooses afresh after each stint, since what is in the bag will lower its own price. */
export function workAllDay(hand: Farmhand): void {
  const { skill } = hand;
  while (skill && refuel(hand)) {
    const spot = bestSpot(hand, skill);
    if (!spot || !workAt(hand, skill, spot, STROKES_A_STINT)) return;
  }
}

/** Fleeing heals the monster, so a fight is begun only with the energy to finish it. */
function hasStrengthFor({ game, strategy }: Farmhand, lair: Lair): boolean {
  const food = strategy.isFrugal && !lair.monster.boss ? 0 : appetiteLeft(game);
  return game.save.energy + food - TIRED >= tollOf(game, lair);
}

/** Whether the monster was defeated. */
export function fight(hand: Farmhand, { monster, cave }: Lair): boolean {
  if (!hasStrengthFor(hand, { monster, cave })) return false;
  buyFood(hand, monster.boss);
  if (!refuel(hand, FIGHTING_FIT)) return false;
  goTo(hand, cave);
  return hand.tap((game) => engage(game, monster)) && playRounds(hand);
}

function playRounds(hand: Farmhand): boolean {
  for (let round = fightOf(hand.game); round; round = fightOf(hand.game)) {
    const move = bestMove(hand.game, round);
    if (refuel(hand, FIGHTING_FIT) && hand.tap(move)) continue;
    hand.player.try(flee);
    return false;
  }
  takeSurprises(hand);
  return true;
}

export function lairs(game: Game): Lair[] {
  return placesOfKind(game, "cave").flatMap((cave) => monstersIn(game, cave).map((monster) => ({ monster, cave })));
}

/** The energy that a kill is expected to cost. */
export function tollOf(game: Game, { monster, cave }: Lair): number {
  const fresh = freshFight(monster, cave);
  const halfBeaten = { ...fresh, energy: (fresh.energy + ENERGY_PER_STRIKE) / 2 };
  const odds = strikeOdds(game, halfBeaten) / 100;
  return ((fresh.energy / ENERGY_PER_STRIKE) * damageOf(game, fresh) * (1 - odds)) / odds;
}

function lootPerEnergy(game: Game, lair: Lair): number {
  const loot = Object.entries(lair.monster.drops).reduce(
    (gold, [id, count]) => gold + worthOfMore(game, game.world.items.require(id), countOf(game, id), count),
    0,
  );
  return (loot * itemsPerStroke(game, "combate", lair.cave)) / tollOf(game, lair);
}

/** Takes on the monsters within the player's strength, those that pay best first, while they pay better than work. */
export function clearCaves(hand: Farmhand, mostKills = Number.POSITIVE_INFINITY): void {
  const otherWork = hand.skill ? energyWorthAt(hand, hand.skill) : 0;
  for (let kills = 0; kills < mostKills; kills++) {
    const { game } = hand;
    // Judged as if rested, since the player eats before a fight.
    const rested = { ...game, save: { ...game.save, energy: MAX_ENERGY } };
    const beatable = lairs(game).filter((each) => tollOf(rested, each) <= FAIR_TOLL);
    const lair = best(beatable, (each) => lootPerEnergy(rested, each));
    if (!lair || (kills >= KILLS_FOR_PRACTICE && lootPerEnergy(rested, lair) < otherWork) || !fight(hand, lair)) return;
  }
}

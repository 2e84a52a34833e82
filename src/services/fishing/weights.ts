// A campaign's heaviest catch of each fish is a score, so the server's record is the top of that board.

import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import type { Haul } from "../finds/haul.ts";
import { isChallenge } from "../kernel/challenge.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf } from "../kernel/inventory.ts";
import { roll } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { levelIn } from "../kernel/skills.ts";
import { setScore } from "../together/scores.ts";

const USUAL_KG = 1;
const HEAVIER_A_LEVEL = 0.03;
/** As a multiple of the usual weight. A big one is from 2 to 5. */
const WHOPPER = 4;

export function requireFish(item: Item): void {
  if (item.kind !== "fish") refuse("notFoundThatWay", { item, skill: "pesca" });
}

export function boardOfFish(fish: Item): string {
  return `fish:${fish.id}`;
}

/** In grams. Undefined until one has been caught. */
export function bestWeight({ save }: Game, fish: Item): number | undefined {
  return save.scores.get(boardOfFish(fish));
}

/** One in the bag counts, since a campaign may have caught it before catches were weighed. */
export function hasCaught(game: Game, fish: Item): boolean {
  return bestWeight(game, fish) !== undefined || countOf(game, fish.id) > 0;
}

export function fishCaught(game: Game): Item[] {
  return game.world.items.all.filter((item) => item.kind === "fish" && hasCaught(game, item));
}

export function describeWeight(grams: number): Phrase {
  return grams < 1000 ? phrase("fishing.grams", { grams }) : phrase("fishing.kg", { kg: grams / 1000 });
}

export function isWhopper(fish: Item, grams: number): boolean {
  return grams >= (fish.kg ?? USUAL_KG) * 1000 * WHOPPER;
}

/** Between two multiples of the usual weight, the middle being likeliest, and more with skill. */
export function rollWeight(game: Game, fish: Item, least: number, most: number): number {
  const luck = (roll(game.save) + roll(game.save)) / 2;
  const skill = 1 + levelIn(game, "pesca") * HEAVIER_A_LEVEL;
  const grams = (fish.kg ?? USUAL_KG) * 1000 * (least + (most - least) * luck) * skill;
  // Past a kilo, scales read to ten grams.
  return grams < 1000 ? Math.round(grams) : Math.round(grams / 10) * 10;
}

/** Keeps a weight if it is the campaign's best, and returns the remark that it earns. */
export function enterWeight(game: Game, fish: Item, grams: number): "first" | "best" | "none" {
  const best = bestWeight(game, fish);
  if (isChallenge(game.save) || (best !== undefined && grams <= best)) return "none";
  setScore(game, boardOfFish(fish), grams);
  return best === undefined ? "first" : "best";
}

export function weighCatch(game: Game, { item, count }: Haul): void {
  if (item.kind !== "fish") return;
  let heaviest = 0;
  for (let weighed = 0; weighed < count; weighed++) heaviest = Math.max(heaviest, rollWeight(game, item, 0.5, 1.5));
  record(game, "weighed", { count, weight: describeWeight(heaviest), remark: enterWeight(game, item, heaviest) });
}

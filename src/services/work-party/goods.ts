// Which goods a work party takes, and what they are worth to it.
import { LIVELIHOODS, type Livelihood } from "../../content/landmarks.ts";
import type { ItemKind } from "../../content/vocabulary.ts";
import { type Item, perWorld, type World } from "../../content/world.ts";
import { type Spare, sparesOf } from "../bag/spares.ts";
import { animalsKept } from "../farm/animals.ts";
import type { Game } from "../kernel/game.ts";
import type { Pile } from "../kernel/work-party.ts";

/** A harvest takes days, and everything else a moment. */
const FARMING_POINTS = 3;
/** Anything dearer is given only when picked by name. */
const MOST_GOLD_A_POINT = 50;

const LIVELIHOOD_OF: Partial<Record<ItemKind, Livelihood>> = {
  crop: "farming",
  animal: "farming",
  forage: "gathering",
  material: "gathering",
  fish: "fishing",
  ore: "mining",
};

const findsOf = perWorld((world) => new Set(world.sites.all.flatMap((site) => Object.keys(site.finds))));

/** Wood counts, but no material that is only bought or made. */
export function livelihoodOf(world: World, { id, kind }: Item): Livelihood | undefined {
  return kind === "material" && !findsOf(world).has(id) ? undefined : LIVELIHOOD_OF[kind];
}

export function pointsFor(world: World, item: Item): number {
  return livelihoodOf(world, item) === "farming" ? FARMING_POINTS : 1;
}

const livelihoodsLacking = perWorld((world): Pile[] =>
  LIVELIHOODS.filter((livelihood) => !world.items.all.some((item) => livelihoodOf(world, item) === livelihood)),
);

/** In a world that has no goods of a livelihood, any goods stand in for them. */
export function fits(world: World, item: Item, pile: Pile): boolean {
  return pile === "anything" || pile === livelihoodOf(world, item) || livelihoodsLacking(world).includes(pile);
}

function goldAPoint(world: World, item: Item): number {
  return (item.price ?? Number.MAX_SAFE_INTEGER) / pointsFor(world, item);
}

/** The cheapest first, less whatever is locked or needed. */
export function spareGoods(game: Game): Spare[] {
  const { world } = game;
  return sparesOf(game, (item) => livelihoodOf(world, item) !== undefined)
    .filter(({ count }) => count > 0)
    .sort((a, b) => goldAPoint(world, a.item) - goldAPoint(world, b.item));
}

/** What may be chosen for the player: nothing dear, and not their animals' feed. */
export function commonGoods(game: Game): Spare[] {
  const feed = animalsKept(game).map(({ animal }) => animal.eats);
  return spareGoods(game).filter(
    ({ item }) => goldAPoint(game.world, item) <= MOST_GOLD_A_POINT && !feed.includes(item.id),
  );
}

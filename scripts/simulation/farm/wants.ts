// Whether a mixed player who spends freely ever runs out of things to save for.

import type { Item, Upgrade } from "../../../src/content/world.ts";
import { owns } from "../../../src/services/home/decoration.ts";
import { DAYS_PER_YEAR } from "../../../src/services/kernel/calendar.ts";
import { meets } from "../../../src/services/kernel/conditions.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { derivedDice, pick } from "../../../src/services/kernel/random.ts";
import { buyFromPedlar, cart, pedlarsRound } from "../../../src/services/shop/pedlar.ts";
import { buy, wareOf, waresAt } from "../../../src/services/shop/shop.ts";
import { buyUpgrade, upgradesOnOffer } from "../../../src/services/shop/upgrades.ts";
import { Farmhand } from "./farmhand.ts";
import { best } from "./labour.ts";
import { MIXED } from "./strategies.ts";

const DAYS = 3 * DAYS_PER_YEAR;
const WINDOW = 10;
/** Left for seeds and feed. */
const RESERVE = 3000;

interface Piece {
  readonly item: Item | Upgrade;
  readonly price: number;
}

/** What is only for show: in the shop, in the stock from which the pedlar fills his cart, or for the avenue. */
function piecesOnSale(game: Game): Piece[] {
  const { places, items } = game.world;
  const peddled = Object.entries(pedlarsRound(game)?.pedlar.stock ?? {})
    .filter(([, { when }]) => meets(game, when))
    .map(([id, { price }]) => ({ item: items.require(id), price }));
  const wares = waresAt(game, ...places.all.filter(({ kind }) => kind === "shop"));
  const trees = upgradesOnOffer(game).filter(({ building }) => building === "avenue");
  return [
    ...[...wares, ...peddled].filter(({ item }) => item.spot && !owns(game, item)),
    ...trees.map((tree) => ({ item: tree, price: tree.gold })),
  ];
}

function tryToBuy(hand: Farmhand, { item, price }: Piece): boolean {
  if (hand.game.save.gold < price + RESERVE) return false;
  if ("gold" in item) return hand.invest((game) => buyUpgrade(game, item));
  if (wareOf(hand.game, item.id)) return hand.invest((game) => buy(game, item, 1));
  return cart(hand.game).some((ware) => ware.item === item) && hand.invest((game) => buyFromPedlar(game, item, 1));
}

function cheapestWant(game: Game): number {
  return Math.min(...piecesOnSale(game).map(({ price }) => price), ...upgradesOnOffer(game).map(({ gold }) => gold));
}

/** Chooses the piece to save for today, given yesterday's if it is still unbought. */
type Shopper = (game: Game, fancied: Piece | undefined) => Piece | undefined;

const byFancy: Shopper = (game, fancied) =>
  fancied ?? pick(derivedDice(game.save.seed, "fancy", game.save.day), piecesOnSale(game));

const cheapestFirst: Shopper = (game) => best(piecesOnSale(game), ({ price }) => -price);

/** The evenings, after the first ten, on which no piece or upgrade on offer costs as little as the last ten days' profit. */
function daysWithoutWants(seed: number, worldId: string, shopper: Shopper): number[] {
  const hand = new Farmhand(seed, worldId, MIXED);
  const wealth: number[] = [];
  const days: number[] = [];
  let fancied: Piece | undefined;
  for (let day = 1; day <= DAYS; day++) {
    for (const habit of MIXED.habits) habit(hand);
    const piece = shopper(hand.game, fancied);
    fancied = piece && tryToBuy(hand, piece) ? undefined : piece;
    wealth.push(hand.game.save.gold + hand.invested);
    const profit = (wealth.at(-1) ?? 0) - (wealth.at(-1 - WINDOW) ?? 0);
    if (day > WINDOW && cheapestWant(hand.game) > profit) days.push(day);
    hand.goToBed();
  }
  return days;
}

/** Those of a player who saves for a piece at random, and of the worst case, who buys the cheapest first. */
export function emptyEvenings(seed: number, worldId: string): number[] {
  return [byFancy, cheapestFirst].flatMap((shopper) => daysWithoutWants(seed, worldId, shopper));
}

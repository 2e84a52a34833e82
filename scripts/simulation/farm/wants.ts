// Whether a mixed player who spends freely ever runs out of things to save for.
import { DAYS_PER_YEAR } from "../../../src/services/kernel/calendar.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { buy, type Ware, waresAt } from "../../../src/services/shop/shop.ts";
import { upgradesOnOffer } from "../../../src/services/shop/upgrades.ts";
import { Farmhand } from "./farmhand.ts";
import { MIXED } from "./strategies.ts";

const DAYS = 3 * DAYS_PER_YEAR;
const WINDOW = 10;
/** Left for seeds and feed. */
const RESERVE = 3000;

/** The cheapest first. The shop shows no piece that is already owned. */
function piecesOnSale(game: Game): Ware[] {
  const shops = game.world.places.all.filter(({ kind }) => kind === "shop");
  return waresAt(game, ...shops)
    .filter(({ item }) => item.spot)
    .sort((a, b) => a.price - b.price);
}

function cheapestWant(game: Game): number {
  return Math.min(...piecesOnSale(game).map(({ price }) => price), ...upgradesOnOffer(game).map(({ gold }) => gold));
}

/**
 * The evenings, after the first ten, on which no piece or upgrade is within the purse and the last ten days' profit.
 * The player buys a piece on any day on which they can, and the pedlar's cart is not counted.
 */
export function daysWithoutWants(seed: number, worldId: string): number[] {
  const hand = new Farmhand(seed, worldId, MIXED);
  const profits: number[] = [];
  const days: number[] = [];
  for (let day = 1; day <= DAYS; day++) {
    for (const habit of MIXED.habits) habit(hand);
    const [piece] = piecesOnSale(hand.game);
    if (piece && piece.price + RESERVE <= hand.game.save.gold) hand.invest((game) => buy(game, piece.item, 1));
    const { gold } = hand.game.save;
    profits.push(gold + hand.invested);
    const recent = gold + hand.invested - (profits.at(-1 - WINDOW) ?? 0);
    if (day > WINDOW && cheapestWant(hand.game) > gold + recent) days.push(day);
    if (day % 8 === 0) console.log(day, gold, recent, cheapestWant(hand.game), profits.at(-1)); //DBG
    hand.goToBed();
  }
  return days;
}

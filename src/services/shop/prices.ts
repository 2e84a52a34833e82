// What the shop pays. Selling much of one good lowers its price, and each night brings some of it back.
import { z } from "zod";
import type { Bag } from "../../content/schema/fields.ts";
import { PERKS } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { addTo } from "../kernel/inventory.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { perk } from "../kernel/perks.ts";
import { isInDemand } from "./demand.ts";

const PRICE_PERKS = new Map(
  PERKS.filter((name) => name.startsWith("price-")).map((name) => [name.slice("price-".length), name]),
);

/** How many of each good the shop remembered on the day of the last sale. Sleeping rewrites nothing. */
const glutSchema = z.object({ day: z.int(), sold: z.record(z.string(), z.int()) });
const glut = definePart("glut", glutSchema, { day: 0, sold: {} }, "ignore");

function soldLately({ save, world }: Game, itemId: string): number {
  const { day, sold } = glut.read(save);
  return Math.max(0, countIn(sold, itemId) - (save.day - day) * world.prices.recovery);
}

/** Selling more than this lowers a price no further, nor makes it slower to recover. */
function deepestGlut({ world }: Game): number {
  const { fullPrice, drop, floor } = world.prices;
  return fullPrice + Math.ceil((100 - floor) / drop);
}

export function rememberSale(game: Game, items: Bag): void {
  const sold: Record<string, number> = {};
  for (const id of new Set([...Object.keys(glut.read(game.save).sold), ...Object.keys(items)])) {
    addTo(sold, id, Math.min(deepestGlut(game), soldLately(game, id) + countIn(items, id)));
  }
  glut.write(game.save, { day: game.save.day, sold });
}

/** An item's price with this player's perks, whatever the week and the sales; undefined if the shop buys none. */
function usualPrice(game: Game, { price, kind }: Item): number | undefined {
  if (price === undefined || kind === "tool") return undefined;
  const bonus = PRICE_PERKS.get(kind);
  return bonus ? Math.floor((price * (100 + perk(game, bonus))) / 100) : price;
}

/** What one fetches this week while its price is rested. */
export function listedPrice(game: Game, item: Item): number | undefined {
  const price = usualPrice(game, item);
  return price && isInDemand(game, item) ? Math.ceil((price * (100 + game.world.prices.demand)) / 100) : price;
}

function priceAfter({ world }: Game, listed: number, sold: number): number {
  const { fullPrice, drop, floor } = world.prices;
  const percent = Math.max(floor, 100 - drop * Math.max(0, sold + 1 - fullPrice));
  return Math.ceil((listed * percent) / 100);
}

/** What the next one fetches; undefined if the shop buys none. */
export function salePrice(game: Game, item: Item): number | undefined {
  const listed = listedPrice(game, item);
  return listed && priceAfter(game, listed, soldLately(game, item.id));
}

/** What so many fetch now, be it in one sale or in several. */
export function saleTotal(game: Game, item: Item, count: number): number {
  const listed = listedPrice(game, item) ?? 0;
  const sold = soldLately(game, item.id);
  const atFullPrice = Math.min(count, leftAtFullPrice(game, item));
  const aboveFloor = Math.min(count, Math.max(0, deepestGlut(game) - sold));
  let gold = atFullPrice * listed + (count - aboveFloor) * priceAfter(game, listed, deepestGlut(game));
  for (let each = atFullPrice; each < aboveFloor; each++) gold += priceAfter(game, listed, sold + each);
  return gold;
}

/** What so many more would fetch, sold after those that are to be sold already. */
export function worthOfMore(game: Game, item: Item, already: number, more: number): number {
  return saleTotal(game, item, Math.round(already + more)) - saleTotal(game, item, Math.round(already));
}

export function leftAtFullPrice(game: Game, item: Item): number {
  return Math.max(0, game.world.prices.fullPrice - soldLately(game, item.id));
}

export function nightsToRest(game: Game, item: Item): number {
  return Math.ceil(soldLately(game, item.id) / game.world.prices.recovery);
}

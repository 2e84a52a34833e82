import { memoized } from "../../content/memo.ts";
import type { Bag } from "../../content/schema/fields.ts";
import { type Crop, cropOfSeed, type Item, type Place, seedIdOf } from "../../content/world.ts";
import { cropsOf } from "../farm/crop-merits.ts";
import { mostWanted, requireWanted } from "../home/decoration.ts";
import { seasonOf } from "../kernel/calendar.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, roomFor, stack, totalIn } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requireAt, requirePlace } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { placesOfKind } from "../kernel/whereabouts.ts";
import { countPurchase } from "../together/earnings.ts";
import { listedPrice, nightsToRest, rememberSale, saleTotal } from "./prices.ts";

const SEEDS_A_DAY = 999;

export interface Ware {
  readonly item: Item;
  readonly shop: Place;
  readonly price: number;
  /** Still in stock today. */
  readonly left: number;
}

type StockLine = Place["stock"][string];

/** One for each crop, since a condition is slow to read the first time. */
const seedLineOf = memoized(
  ({ seedPrice, seasons }: Crop): StockLine => ({ price: seedPrice, limit: SEEDS_A_DAY, when: { seasons } }),
);

/** A shop's line for an item: its own, or the one that every shop has for each crop's seed. */
export function stockLine({ world }: Game, shop: Place, itemId: string): StockLine | undefined {
  if (Object.hasOwn(shop.stock, itemId)) return shop.stock[itemId];
  const crop = cropOfSeed(world, itemId);
  return crop && world.crops.offers(crop.id) ? seedLineOf(crop) : undefined;
}

function wareAt(game: Game, shop: Place, itemId: string): Ware | undefined {
  const line = stockLine(game, shop, itemId);
  if (!line || !meets(game, line.when)) return undefined;
  const item = game.world.items.require(itemId);
  const wanted = mostWanted(game, item);
  const left = Math.min(wanted, Math.max(0, line.limit - doneToday(game, shop.id, itemId)));
  return wanted > 0 ? { item, shop, price: line.price, left } : undefined;
}

/** Each item that these shops have today, once, as the first of them offers it. */
export function waresAt(game: Game, ...shops: Place[]): Ware[] {
  const seeds = cropsOf(game.world, seasonOf(game.save.day)).map((crop) => seedIdOf(crop.id));
  const wares = new Map<string, Ware>();
  for (const shop of shops) {
    for (const id of [...seeds, ...Object.keys(shop.stock)]) {
      const ware = !wares.has(id) && wareAt(game, shop, id);
      if (ware) wares.set(id, ware);
    }
  }
  return [...wares.values()];
}

/** An item as the nearest shop that has it today offers it. */
export function wareOf(game: Game, itemId: string): Ware | undefined {
  return placesOfKind(game, "shop").flatMap((shop) => wareAt(game, shop, itemId) ?? [])[0];
}

export function requireWare(game: Game, item: Item): Ware {
  requireWanted(game, item);
  const ware = wareOf(game, item.id);
  if (!ware) {
    const line = placesOfKind(game, "shop").flatMap((shop) => stockLine(game, shop, item.id) ?? [])[0];
    if (line) requireMet(game, item, line.when);
    refuse("notForSale", { item });
  }
  requireAt(game, ware.shop);
  return ware;
}

export function mostAffordable(game: Game, { item, price, left }: Ware): number {
  return Math.min(left, Math.floor(game.save.gold / price), roomFor(game, item.id));
}

export function buy(game: Game, item: Item, count: number): void {
  const { shop, price, left } = requireWare(game, item);
  if (count > left) refuse("outOfStock", { item, left });
  exchange(game, { give: { gold: price * count }, get: { items: { [item.id]: count } } });
  countPurchase(game, price * count);
  countToday(game, shop.id, item.id, count);
  takeTurn(game);
  record(game, "bought", { bought: stack(game, item.id, count), gold: price * count });
}

export function sellBag(game: Game, items: Bag, gold: number): number {
  requirePlace(game, "shop");
  exchange(game, { give: { items }, get: { gold } });
  const count = totalIn(items);
  game.save.earned += gold;
  rememberSale(game, items);
  countDeed(game, "sold", count);
  takeTurn(game);
  return count;
}

/** Returns whether it sold. `agreedGold` is the total that the button showed. */
export function sellUnlessPriceFell(game: Game, item: Item, count: number, agreedGold = 0): boolean {
  if (saleTotal(game, item, count) < agreedGold) return false;
  sell(game, item, count);
  return true;
}

export function sell(game: Game, item: Item, count: number): void {
  const listed = listedPrice(game, item) ?? refuse("notBought", { item });
  const gold = saleTotal(game, item, count);
  sellBag(game, { [item.id]: count }, gold);
  record(game, "sold", { sold: stack(game, item.id, count), gold });
  if (gold < listed * count) record(game, "priceFell", { item, listed, nights: nightsToRest(game, item) });
}

import { z } from "zod";
import type { Item } from "../../content/world.ts";
import { barred } from "../account/admission.ts";
import { type Game, gameOf, record, type Session } from "../kernel/game.ts";
import { exchange, type Goods, MAX_GOLD, requireGoods, stack } from "../kernel/inventory.ts";
import { withEntry } from "../kernel/maps.ts";
import { notify } from "../kernel/notices.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { campaignIn, type Listing } from "../kernel/save.ts";
import { noteSale } from "../mail/sales.ts";
import { hasSettledIn, isTradingOpen, requirePartners, requireTrading } from "./company.ts";
import { deal } from "./help.ts";
import { requireEstablished, requireTradable } from "./tradable.ts";

export const MAX_LISTINGS = 10;
export const MAX_LOT = 999;
/** With `MAX_LOT`, this keeps a whole listing's price within a purse. */
export const MAX_UNIT_PRICE = 1_000_000;

/** The prices suggested to a seller, as multiples of what the shop pays. */
const MARKUPS = [1, 1.25, 1.5, 2];

/** Names a listing for good: numbers are never reused, and a listing's item and price never change. */
export interface ListingKey {
  readonly userId: string;
  readonly saveId: number;
  readonly number: number;
}

const listingsMade = definePart("listingsMade", z.int(), 0);

export function nextListingNumber({ save }: Game): number {
  return listingsMade.read(save) + 1;
}

const goodsOf = ({ item, count }: Listing): Goods => ({ items: { [item]: count } });

export function suggestedPrices(item: Item): number[] {
  const prices = MARKUPS.map((markup) => Math.ceil((item.price ?? 0) * markup));
  return [...new Set(prices.map((price) => Math.min(MAX_UNIT_PRICE, price)))];
}

export function requireListable(game: Game, item: Item, count: number): void {
  requireTrading(game);
  requireEstablished(game);
  requireTradable(item);
  if (game.save.listings.size >= MAX_LISTINGS) refuse("tooManyListings", { max: MAX_LISTINGS });
  requireGoods(game, { items: { [item.id]: count } });
}

export function listGoods(game: Game, item: Item, count: number, unitPrice: number): void {
  requireListable(game, item, count);
  const listing = { item: item.id, count, unitPrice };
  exchange(game, { give: goodsOf(listing) });
  const number = nextListingNumber(game);
  listingsMade.write(game.save, number);
  game.save.listings = withEntry(game.save.listings, number, listing);
  record(game, "listed", { goods: stack(game, item.id, count), gold: unitPrice });
}

/** Works while trading is off, too. */
export function withdrawListing(game: Game, number: number): void {
  const listing = game.save.listings.get(number) ?? refuse("listingGone");
  exchange(game, { get: goodsOf(listing) });
  game.save.listings = withEntry(game.save.listings, number, undefined);
  record(game, "withdrew", { goods: stack(game, listing.item, listing.count) });
}

export interface OnSale {
  readonly seller: Game;
  readonly listing: Listing;
}

/** Its campaign may be paused. */
function findListing(theirs: Session, key: ListingKey): OnSale | undefined {
  const save = campaignIn(theirs.account, key.saveId);
  const listing = save?.listings.get(key.number);
  return save && listing && !barred.read(theirs.account) ? { seller: gameOf(theirs, save), listing } : undefined;
}

/** A listing that this buyer may buy from. */
export function requireListing(buyer: Game, theirs: Session, key: ListingKey): OnSale {
  const found = findListing(theirs, key) ?? refuse("listingGone");
  requirePartners(buyer, found.seller);
  return found;
}

export function buyListed(buyer: Game, theirs: Session, key: ListingKey, count: number): void {
  const { seller, listing } = requireListing(buyer, theirs, key);
  if (count > listing.count) refuse("listingShort", { left: stack(buyer, listing.item, listing.count) });
  const bought = goodsOf({ ...listing, count });
  const gold = count * listing.unitPrice;
  deal(buyer, { give: { gold }, get: bought });

  const { save } = seller;
  if (save.gold + gold > MAX_GOLD) refuse("sellerFull", { name: save.name });
  deal(seller, { get: { gold } });
  const left = listing.count - count;
  save.listings = withEntry(save.listings, key.number, left > 0 ? { ...listing, count: left } : undefined);

  noteSale(save, { count, gold });
  const goods = stack(buyer, listing.item, count);
  notify(save, { kind: "sold", gold, items: { [listing.item]: count }, userIds: [buyer.account.userId] });
  record(buyer, "boughtListed", { name: save.name, goods, gold });
}

/** A purchase at once: `count` of an item, for no more than `topPrice` each. */
export interface Order {
  readonly item: Item;
  readonly count: number;
  readonly topPrice: number;
}

/** Fills an order whole from what is left of these listings, in turn. The caller has chosen them by price. */
export function fillOrder(buyer: Game, order: Order, keys: readonly ListingKey[], sellers: readonly Session[]): void {
  let wanted = order.count;
  for (const key of keys) {
    const theirs = sellers.find(({ account }) => account.userId === key.userId);
    const found = theirs && findListing(theirs, key);
    if (!found) continue;
    const { seller, listing } = found;
    const count = Math.min(wanted, listing.count, Math.floor((MAX_GOLD - seller.save.gold) / listing.unitPrice));
    if (count > 0) buyListed(buyer, theirs, key, count);
    wanted -= count;
  }
  if (wanted > 0) refuse("noSuchOffer", { item: order.item, count: order.count, gold: order.topPrice });
}

export function knowsOfMarket(game: Game): boolean {
  return game.save.listings.size > 0 || (hasSettledIn(game) && isTradingOpen(game));
}

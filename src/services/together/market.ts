import { z } from "zod";
import type { Item } from "../../content/world.ts";
import { barred } from "../account/admission.ts";
import { exchange, type Goods, MAX_GOLD, stack } from "../farm/inventory.ts";
import { type Game, gameOf, record, type Visit } from "../game.ts";
import { notify } from "../notices.ts";
import { definePart } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { withEntry } from "../revision.ts";
import type { Listing } from "../save.ts";
import { requirePartners, requireTrading } from "./company.ts";
import { addCredit, bookReceipt, deal, unpaidValue, useCredit } from "./ledger.ts";
import { requireTradable } from "./worth.ts";

export const MAX_LISTINGS = 10;
export const MAX_LOT = 999;
/** With `MAX_LOT`, this keeps a whole listing's price within a purse. */
export const MAX_UNIT_PRICE = 1_000_000;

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

/** Credit is set aside for a low price as long as the listing stands, so that a buyer never meets the seller's limit. */
function discountOn(game: Game, listing: Listing): number {
  return unpaidValue(game, goodsOf(listing), { gold: listing.count * listing.unitPrice });
}

export function requireListable(game: Game, item: Item): void {
  requireTrading(game);
  requireTradable(item);
  if (game.save.listings.size >= MAX_LISTINGS) refuse("tooManyListings", { max: MAX_LISTINGS });
}

export function listGoods(game: Game, item: Item, count: number, unitPrice: number): void {
  requireListable(game, item);
  const listing = { item: item.id, count, unitPrice };
  exchange(game, { give: goodsOf(listing) });
  useCredit(game, discountOn(game, listing));
  const number = nextListingNumber(game);
  listingsMade.write(game.save, number);
  game.save.listings = withEntry(game.save.listings, number, listing);
  record(game, "listed", { goods: stack(game, item.id, count), gold: unitPrice });
}

/** Works while trading is off, too. */
export function withdrawListing(game: Game, number: number): void {
  const listing = game.save.listings.get(number) ?? refuse("listingGone");
  exchange(game, { get: goodsOf(listing) });
  addCredit(game, discountOn(game, listing));
  game.save.listings = withEntry(game.save.listings, number, undefined);
  record(game, "withdrew", { goods: stack(game, listing.item, listing.count) });
}

/** A listing that this buyer may buy from. Its campaign may be paused. */
export function requireListing(buyer: Game, theirs: Visit, key: ListingKey): { seller: Game; listing: Listing } {
  const save = theirs.account.saves.find(({ id }) => id === key.saveId);
  const listing = save?.listings.get(key.number);
  if (!save || !listing || barred.read(theirs.account)) refuse("listingGone");
  const seller = gameOf(theirs, save);
  requirePartners(buyer, seller);
  return { seller, listing };
}

export function buyListed(buyer: Game, theirs: Visit, key: ListingKey, count: number): void {
  const { seller, listing } = requireListing(buyer, theirs, key);
  if (count > listing.count) refuse("listingShort", { left: stack(buyer, listing.item, listing.count) });
  const [bought, gold] = [goodsOf({ ...listing, count }), count * listing.unitPrice];
  deal(buyer, { gold }, bought);

  const { save } = seller;
  if (save.gold + gold > MAX_GOLD) refuse("sellerFull", { name: save.name });
  exchange(seller, { get: { gold } });
  bookReceipt(seller, bought, { gold });
  const left = listing.count - count;
  save.listings = withEntry(save.listings, key.number, left > 0 ? { ...listing, count: left } : undefined);

  const goods = stack(buyer, listing.item, count);
  notify(save, { kind: "sold", gold, items: { [listing.item]: count }, userIds: [buyer.account.userId] });
  record(buyer, "boughtListed", { name: save.name, goods, gold });
}

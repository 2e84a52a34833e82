// Buying from one listing: the buyer is shown it, and then confirms an amount.
import { openOffer, readOffer, takeOffer } from "../account/offers.ts";
import type { Game, Session } from "../kernel/game.ts";
import { roomFor } from "../kernel/inventory.ts";
import type { Listing } from "../kernel/save.ts";
import { buyListed, type ListingKey, type OnSale, requireListing } from "./market.ts";

const PURCHASE = "purchase";

export interface Purchase extends OnSale {
  /** The number of the offer that the buyer's buttons carry. */
  readonly offer: number;
}

/** The listing to go straight to: the cheapest with enough or, when no amount was asked for, the only one. */
export function obviousListing<T extends { count: number }>(
  cheapestFirst: readonly T[],
  wanted?: number,
): T | undefined {
  if (wanted !== undefined) return cheapestFirst.find(({ count }) => count >= wanted);
  return cheapestFirst.length === 1 ? cheapestFirst[0] : undefined;
}

export function offerPurchase(buyer: Game, theirs: Session, { userId, saveId, number }: ListingKey): Purchase {
  const key = { userId, saveId, number };
  return { ...requireListing(buyer, theirs, key), offer: openOffer(buyer, PURCHASE, JSON.stringify(key)) };
}

export function offeredListing(session: Session, offer: number): ListingKey {
  return JSON.parse(readOffer(session, PURCHASE, offer));
}

export function confirmPurchase(buyer: Game, theirs: Session, offer: number, count: number): void {
  const key: ListingKey = JSON.parse(takeOffer(buyer, PURCHASE, offer));
  buyListed(buyer, theirs, key, count);
}

export function mostPurchasable(buyer: Game, { item, count, unitPrice }: Listing): number {
  const affordable = Math.floor(buyer.save.gold / unitPrice);
  return Math.min(count, affordable, roomFor(buyer, item));
}

// A question awaiting its confirmation. Taking the offer closes it, so of two clicks exactly one wins.
import { z } from "zod";
import type { Visit } from "../game.ts";
import { definePart } from "../parts.ts";
import { refuse } from "../refusal.ts";

const offer = definePart("offer", z.object({ number: z.int(), kind: z.string(), terms: z.string() }).nullable(), null);

/** Returns the number for the offer's buttons to carry. It replaces any earlier offer. */
export function openOffer({ account, now }: Visit, kind: string, terms = ""): number {
  const number = Math.max(now, (offer.read(account)?.number ?? 0) + 1);
  offer.write(account, { number, kind, terms });
  return number;
}

/** The terms of an offer that is still open. */
export function readOffer({ account }: Visit, kind: string, number: number): string {
  const open = offer.read(account);
  return open?.number === number && open.kind === kind ? open.terms : refuse("offerClosed");
}

export function takeOffer(visit: Visit, kind: string, number: number): string {
  const terms = readOffer(visit, kind, number);
  offer.clear(visit.account);
  return terms;
}

export function declineOffer({ account }: Visit, number: number): void {
  if (offer.read(account)?.number !== number) refuse("offerClosed");
  offer.clear(account);
}

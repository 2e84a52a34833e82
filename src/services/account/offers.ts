// A question awaiting its confirmation. Taking the offer closes it, so of two clicks exactly one wins.
import { z } from "zod";
import type { Session } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

const offerSchema = z.object({ number: z.int(), kind: z.string(), terms: z.string() });

// An account may have been stored with a lone offer. One that cannot be read holds no progress, and is just closed.
const offers = definePart(
  "offer",
  z.union([z.array(offerSchema), offerSchema.transform((lone) => [lone])]).catch([]),
  [],
);

/** What stands before a colon: `delete:1` and `delete:2` are one topic. */
const topicOf = (kind: string): string | undefined => kind.split(":")[0];

/** Returns the number for the offer's buttons to carry. It replaces an earlier offer on the same topic, and no other. */
export function openOffer({ account, now }: Session, kind: string, terms = ""): number {
  const open = offers.read(account);
  const number = Math.max(now, ...open.map((offer) => offer.number + 1));
  offers.write(account, [...open.filter((offer) => topicOf(offer.kind) !== topicOf(kind)), { number, kind, terms }]);
  return number;
}

/** The terms of an offer that is still open. */
export function readOffer({ account }: Session, kind: string, number: number): string {
  const open = offers.read(account).find((offer) => offer.number === number && offer.kind === kind);
  return open ? open.terms : refuse("offerClosed");
}

export function takeOffer(session: Session, kind: string, number: number): string {
  const terms = readOffer(session, kind, number);
  declineOffer(session, number);
  return terms;
}

export function declineOffer({ account }: Session, number: number): void {
  const open = offers.read(account);
  const others = open.filter((offer) => offer.number !== number);
  if (others.length === open.length) refuse("offerClosed");
  if (others.length > 0) offers.write(account, others);
  else offers.clear(account);
}

// A change of content is previewed, and then confirmed only if what it would replace is still what was shown.
import type { Entry } from "../../content/lookup.ts";
import { openOffer, readOffer } from "../account/offers.ts";
import type { Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import type { PackKey } from "../kernel/server.ts";

export type OfferKind = "install" | "restore" | "remove";

export interface OfferedPack extends PackKey {
  /** For an uploaded world, what it is called. */
  readonly world?: Entry | undefined;
}

export interface Terms extends OfferedPack {
  /** The fingerprint of the pack that the preview was made against. */
  readonly replaces: string;
  /** For an upload, the instant under which it waits. */
  readonly at: number;
}

export function offerTerms(session: Session, kind: OfferKind, terms: Terms): number {
  return openOffer(session, kind, JSON.stringify(terms));
}

export function offeredTerms(session: Session, kind: OfferKind, offer: number): Terms {
  return JSON.parse(readOffer(session, kind, offer));
}

export function requireUnchanged({ replaces }: Terms, fingerprint: string): void {
  if (replaces !== fingerprint) refuse("contentChanged");
}

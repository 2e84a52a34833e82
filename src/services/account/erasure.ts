// Erasing keeps an admin's bar, today's caps and open claims. Otherwise it would be a way to lift them.

import { RESET_NEWS } from "../admin/reset-news.ts";
import { CLAIMS, holdsOpenClaim } from "../kernel/claims.ts";
import { dayCountedBy } from "../kernel/daily.ts";
import { DAY_MS, realDay, type Session } from "../kernel/game.ts";
import type { Parts } from "../kernel/parts.ts";
import { barred } from "./admission.ts";
import { openOffer, readOffer, takeOffer } from "./offers.ts";

export function erase(session: Session): void {
  const { account } = session;
  const wasBarred = barred.read(account);
  account.saves = [];
  account.challenge = undefined;
  account.activeSaveId = null;
  const isKept = ([name, part]: [string, unknown]): boolean =>
    name === CLAIMS ? holdsOpenClaim(part, session.now) : (dayCountedBy(part) ?? -1) >= realDay(session);
  account.parts = new Map([...account.parts].filter(isKept));
  if (wasBarred) barred.write(account, true);
}

/** Whether an account holds nothing but the caps and claims of days gone by, and news of a reset past undoing. */
export function isSpent(parts: Parts, today: number): boolean {
  return [...parts].every(([name, part]) => {
    if (name === CLAIMS) return !holdsOpenClaim(part, today * DAY_MS);
    return name === RESET_NEWS || (dayCountedBy(part) ?? today) < today;
  });
}

/** An erasure covers this server, or every server that holds something on the user. */
export type ErasureScope = "erase" | "erase:everywhere";

export function offerErasure(session: Session, scope: ErasureScope, campaignIds: readonly number[]): number {
  return openOffer(session, scope, JSON.stringify(campaignIds));
}

/** Whether the user has a campaign that the offer did not show, and so must be asked again. */
export function hasErasureGrown(
  session: Session,
  scope: ErasureScope,
  offer: number,
  campaignIds: readonly number[],
): boolean {
  const shown: number[] = JSON.parse(readOffer(session, scope, offer) || "[]");
  return campaignIds.some((id) => !shown.includes(id));
}

export function confirmErasure(session: Session, scope: ErasureScope, offer: number): void {
  takeOffer(session, scope, offer);
  erase(session);
}

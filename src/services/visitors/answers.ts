// Everybody who answers gets a gift for each stage that the visit reaches, whether before their answer or after.
import { stampAlbum } from "../album/album.ts";
import { claim, isClaimed } from "../kernel/claims.ts";
import { type Game, MS_PER_DAY, type Session } from "../kernel/game.ts";
import { receiveGold } from "../kernel/inventory.ts";
import { answerPost } from "../kernel/posts.ts";
import type { Period } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireOn } from "../kernel/switches.ts";
import { VISIT_KEY, type Visit } from "../kernel/visit.ts";
import { isHere, leavesAt, recentVisits, stageOf } from "./visits.ts";

export const GOLD_A_STAGE = 20;
/** How long a gift waits once the visitor has left. */
export const GIFT_DAYS = 7;

function periodOf(visit: Visit): Period {
  return { index: Number(visit.key.slice(VISIT_KEY.length)), endsAt: leavesAt(visit) + GIFT_DAYS * MS_PER_DAY };
}

export function requireVisit(session: Session, key: string): Visit {
  requireOn(session, "visitors");
  return recentVisits(session).find((visit) => visit.key === key) ?? refuse("visitorGone");
}

/** Also true of a visit whose gifts have lapsed. */
export function hasAnswered(session: Session, visit: Visit): boolean {
  return isClaimed(session, "visitor", periodOf(visit));
}

/** Whether it counted: only a member's first answer does. They need no campaign. */
export function answerVisitor(session: Session, key: string, choice: number): boolean {
  const visit = requireVisit(session, key);
  if (!isHere(session, visit)) refuse("visitorGone");
  if (!claim(session, "visitor", periodOf(visit))) return false;
  answerPost(session, key, choice);
  // A member who does not play leaves nothing behind but claims, which lapse.
  if (session.account.saves.length > 0) stampAlbum(session, "visitor");
  return true;
}

/** Of those who are here and still unanswered, the one who leaves first. */
export function nextToAnswer(session: Session): Visit | undefined {
  return recentVisits(session).findLast((visit) => isHere(session, visit) && !hasAnswered(session, visit));
}

function unpaidGifts(session: Session): [name: string, period: Period][] {
  return recentVisits(session)
    .filter((visit) => hasAnswered(session, visit))
    .flatMap((visit) =>
      Array.from({ length: stageOf(visit) }, (_, stage): [string, Period] => [`visitor${stage + 1}`, periodOf(visit)]),
    )
    .filter(([name, period]) => !isClaimed(session, name, period));
}

export function goldWaiting(session: Session): number {
  return unpaidGifts(session).length * GOLD_A_STAGE;
}

/** Returns the gold that was paid. */
export function collectGifts(game: Game): number {
  const gifts = unpaidGifts(game).filter(([name, period]) => claim(game, name, period));
  return receiveGold(game, gifts.length * GOLD_A_STAGE);
}

// Everybody who answers gets a gift for each stage that the stay reaches, whether before their answer or after.

import { stampAlbum } from "../album/album.ts";
import { isInChallenge } from "../kernel/challenge.ts";
import { claim, isClaimed } from "../kernel/claims.ts";
import { activeGame, DAY_MS, type Game, type Session } from "../kernel/game.ts";
import { receiveGold } from "../kernel/inventory.ts";
import { answerPost } from "../kernel/posts.ts";
import type { Period } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { type Stay, VISITOR_KEY } from "../kernel/stay.ts";
import { requireOn } from "../kernel/switches.ts";
import { isReadyFor } from "../together/company.ts";
import { isHere, leavesAt, recentStays, stageOf } from "./stays.ts";

const GOLD_A_STAGE = 20;
/** How long a gift waits once the visitor has left. */
const GIFT_DAYS = 7;

function periodOf(stay: Stay): Period {
  return { index: Number(stay.key.slice(VISITOR_KEY.length)), endsAt: leavesAt(stay) + GIFT_DAYS * DAY_MS };
}

export function requireStay(session: Session, key: string): Stay {
  requireOn(session, "visitors");
  return recentStays(session).find((stay) => stay.key === key) ?? refuse("visitorGone");
}

/** Also true of a stay whose gifts have lapsed. */
function hasAnswered(session: Session, stay: Stay): boolean {
  return isClaimed(session, "visitor", periodOf(stay));
}

/** Whether it counted: only a member's first answer does. They need no campaign. */
export function answerVisitor(session: Session, key: string, choice: number): boolean {
  const stay = requireStay(session, key);
  if (!isHere(session, stay)) refuse("visitorGone");
  if (!claim(session, "visitor", periodOf(stay))) return false;
  answerPost(session, key, choice);
  // A member who does not play leaves nothing behind but claims, which lapse.
  if (session.account.saves.length > 0) stampAlbum(session, "visitor");
  return true;
}

/** Of those who are here and still unanswered, the one who leaves first. */
export function nextToAnswer(session: Session): Stay | undefined {
  return recentStays(session).findLast((stay) => isHere(session, stay) && !hasAnswered(session, stay));
}

function unpaidGifts(session: Session): [name: string, period: Period][] {
  return recentStays(session)
    .filter((stay) => hasAnswered(session, stay))
    .flatMap((stay) =>
      Array.from({ length: stageOf(stay) }, (_, stage): [string, Period] => [`visitor${stage + 1}`, periodOf(stay)]),
    )
    .filter(([name, period]) => !isClaimed(session, name, period));
}

export function goldWaiting(session: Session): number {
  return unpaidGifts(session).length * GOLD_A_STAGE;
}

/** When the oldest of the waiting gifts is no longer paid. */
export function giftsLapseAt(session: Session): number {
  return Math.min(...unpaidGifts(session).map(([, { endsAt }]) => endsAt));
}

/** Returns the gold that was paid. With no farm, or during a run of the challenge, the gifts go on waiting. */
export function collectGifts(session: Session): number {
  requireOn(session, "visitors");
  const game = activeGame(session);
  if (!game || isInChallenge(session)) return 0;
  const gifts = unpaidGifts(game).filter(([name, period]) => claim(game, name, period));
  return receiveGold(game, gifts.length * GOLD_A_STAGE);
}

export function isVisitorWaiting(game: Game): boolean {
  return isReadyFor(game, "visitors") && nextToAnswer(game) !== undefined;
}

export function hasVisitors(game: Game): boolean {
  return recentStays(game).some((stay) => isHere(game, stay)) || goldWaiting(game) > 0;
}

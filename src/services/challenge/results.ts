import { z } from "zod";
import type { Twist } from "../../content/challenge/twists.ts";
import { stampAlbum } from "../album/album.ts";
import { isFinishedRun } from "../kernel/challenge.ts";
import { type Game, gameOf, type Session } from "../kernel/game.ts";
import { countOf, exchange, heldItems, receiveGold } from "../kernel/inventory.ts";
import { withEntry } from "../kernel/maps.ts";
import { definePart } from "../kernel/parts.ts";
import { askForPost, redrawPost } from "../kernel/posts.ts";
import { thisWeek } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireOn } from "../kernel/switches.ts";
import { listedPrice, saleTotal } from "../shop/prices.ts";
import { requireServer } from "../together/company.ts";
import { countSharing } from "../together/sharing.ts";
import { bestIn, boardOfChallenge, challengeOf } from "./weeks.ts";

/** How a run ended. `bag` is the part of the score that the last sale brought, and `best` the best before it. */
export const runResult = definePart(
  "runResult",
  z.object({ bag: z.int(), best: z.int().nullable() }),
  { bag: 0, best: null },
  "ignore",
);

export function starsFor({ stars }: Twist, score: number): number {
  return stars.filter((needed) => score >= needed).length;
}

function bagValue(game: Game): number {
  return heldItems(game).reduce((gold, item) => gold + saleTotal(game, item, countOf(game, item.id)), 0);
}

/** The gold in hand, and what the shop would pay for the bag, so that nobody loses by forgetting to sell. */
export function scoreOf(game: Game): number {
  return game.save.gold + bagValue(game);
}

/** The square gets one post a week, at the first result. Later ones only bring it up to date. */
function announce(game: Game, week: number): void {
  const key = `challenge:${week}`;
  askForPost(game, { kind: "challenge", key, data: { week } });
  redrawPost(game, key);
}

/** After the last night, whose harvest counts. */
export function finishRun(game: Game): void {
  const { save } = game;
  const challenge = challengeOf(save);
  const best = bestIn(game.account, challenge);
  const bag = receiveGold(game, bagValue(game));
  const sold = heldItems(game).filter((item) => listedPrice(game, item) !== undefined);
  exchange(game, { give: { items: Object.fromEntries(sold.map(({ id }) => [id, countOf(game, id)])) } });
  runResult.write(save, { bag, best: best ?? null });
  save.scores = withEntry(save.scores, boardOfChallenge(challenge), Math.max(save.gold, best ?? 0));
  stampAlbum(game, "challenge");
  if (save.gold > (best ?? -1) && challenge.week === thisWeek(game).index) announce(game, challenge.week);
}

/** The finished run, for a reply that the whole channel sees. */
export function shareResult(session: Session, runId: number): Game {
  requireOn(session, "challenge");
  requireServer(session);
  const run = session.account.challenge;
  if (run?.id !== runId || !isFinishedRun(run)) return refuse("stale");
  countSharing(session, `run:${runId}`);
  return gameOf(session, run);
}

// What one user has given to the work party, and whether they have been thanked for it.
import { z } from "zod";
import { claim, isClaimed } from "../kernel/claims.ts";
import { defineDailyPart } from "../kernel/daily.ts";
import { type Game, record, type Session } from "../kernel/game.ts";
import { exchange } from "../kernel/inventory.ts";
import { type Period, weekNumbered } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { isOn } from "../kernel/switches.ts";
import { hasSettledIn } from "../together/company.ts";
import { setScore } from "../together/scores.ts";

export const DAILY_POINTS = 30;
export const REWARD_GOLD = 500;
const BOARD_PREFIX = "meta:";
const HELPER = "workPartyHelper";
const REWARD = "workParty";

/** `claimed` has the weeks whose reward was paid by release 0.3.0 or earlier. */
const share = defineDailyPart(
  "goal",
  z.object({ points: z.int(), claimed: z.array(z.int()) }),
  { points: 0, claimed: [] },
  ({ claimed }) => ({ points: 0, claimed }),
);

export function partyBoard(week: number): string {
  return BOARD_PREFIX + week;
}

export function pointsToday(session: Session): number {
  return share.read(session).points;
}

/** By this campaign. They are its stake in the reward. */
export function pointsGiven({ save }: Game, week: number): number {
  return save.scores.get(partyBoard(week)) ?? 0;
}

/** With any of their campaigns, even one that is gone. */
export function hasHelped(game: Game, week: number): boolean {
  return pointsGiven(game, week) > 0 || isClaimed(game, HELPER, weekNumbered(week));
}

/** Returns whether this makes the user one more of the week's helpers. */
export function countShare(game: Game, week: number, points: number): boolean {
  const isNewHelper = !hasHelped(game, week);
  claim(game, HELPER, weekNumbered(week));
  share.write(game, { ...share.read(game), points: pointsToday(game) + points });
  for (const board of game.save.scores.keys()) {
    const isOld = board.startsWith(BOARD_PREFIX) && Number(board.slice(BOARD_PREFIX.length)) < week - 1;
    if (isOld) setScore(game, board, undefined);
  }
  setScore(game, partyBoard(week), pointsGiven(game, week) + points);
  return isNewHelper;
}

/** A reward waits until the next week ends. */
function rewardPeriod(week: number): Period {
  return { index: week, endsAt: weekNumbered(week + 1).endsAt };
}

export function isRewardPaid(session: Session, week: number): boolean {
  return isClaimed(session, REWARD, rewardPeriod(week)) || share.read(session).claimed.includes(week);
}

/** The weeks whose reward this campaign can claim, the latest first. */
export function rewardsOwed(game: Game): number[] {
  const finished = (game.server.workParties ?? []).filter(({ finishedAt }) => finishedAt !== null);
  return finished.map(({ week }) => week).filter((week) => pointsGiven(game, week) > 0 && !isRewardPaid(game, week));
}

export function claimReward(game: Game, week: number): void {
  if (!rewardsOwed(game).includes(week)) refuse("noGoalReward");
  claim(game, REWARD, rewardPeriod(week));
  exchange(game, { get: { gold: REWARD_GOLD } });
  record(game, "goalRewarded", { gold: REWARD_GOLD });
}

export function knowsOfWorkParty(game: Game): boolean {
  return hasSettledIn(game) && isOn(game, "workParty");
}

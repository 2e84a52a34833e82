// The village's thanks to those who helped finish a building.

import { type Game, record } from "../kernel/game.ts";
import { exchange } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { isRewardPaid, markRewardPaid, pointsGiven } from "./share.ts";

export const REWARD_GOLD = 500;

/** The weeks whose reward this campaign can claim, the latest first. */
export function rewardsOwed(game: Game): number[] {
  const finished = (game.server.workParties ?? []).filter(({ finishedAt }) => finishedAt !== null);
  return finished.map(({ week }) => week).filter((week) => pointsGiven(game, week) > 0 && !isRewardPaid(game, week));
}

export function claimReward(game: Game, week: number): void {
  if (!rewardsOwed(game).includes(week)) refuse("noGoalReward");
  markRewardPaid(game, week);
  exchange(game, { get: { gold: REWARD_GOLD } });
  record(game, "goalRewarded", { gold: REWARD_GOLD });
}

// The goals that lead a new player from the first seed to the first sale.

import { z } from "zod";
import { isChallenge } from "../kernel/challenge.ts";
import { deedsDone } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { receiveGold } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { pointsIn } from "../kernel/skills.ts";

export const GUIDE_REWARD_GOLD = 250;

const GOALS = {
  plant: (game) => pointsIn(game, "cultivo") > 0,
  gather: (game) => pointsIn(game, "coleta") > 0,
  sleep: (game) => game.save.day > 1,
  harvest: (game) => deedsDone(game, "harvested") > 0,
  sell: (game) => deedsDone(game, "harvested") > 0 && deedsDone(game, "sold") > 0,
} satisfies Record<string, (game: Game) => boolean>;
export type Goal = keyof typeof GOALS;

const guideClosed = definePart("guideClosed", z.boolean(), false, "assume");

/** Undefined once the guide is finished or skipped, and in a run. */
export function guideGoals(game: Game): { goal: Goal; done: boolean }[] | undefined {
  if (guideClosed.read(game.save) || isChallenge(game.save)) return undefined;
  return Object.entries(GOALS).map(([goal, isDone]) => ({ goal: goal as Goal, done: isDone(game) }));
}

export function firstUnmetGoal(game: Game): Goal | undefined {
  return guideGoals(game)?.find(({ done }) => !done)?.goal;
}

export function finishGuide(game: Game): void {
  if (!guideGoals(game)?.every(({ done }) => done)) refuse("stale");
  guideClosed.write(game.save, true);
  record(game, "guideFinished", { gold: receiveGold(game, GUIDE_REWARD_GOLD) });
}

export function skipGuide(game: Game): void {
  guideClosed.write(game.save, true);
  record(game, "guideSkipped");
}

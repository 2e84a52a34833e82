// Rankings compare campaigns at equal game days, so that playing well counts rather than sleeping often.
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { DAYS_PER_YEAR } from "../kernel/calendar.ts";
import type { Game } from "../kernel/game.ts";
import { isInServer } from "./company.ts";
import { carryPurchasesOver, netEarnings } from "./earnings.ts";
import { isHelped } from "./help.ts";
import { beganUnderOldPrices } from "./old-prices.ts";
import { setScore } from "./scores.ts";

/** The day at whose end each milestone is taken. */
export const MILESTONE_DAYS = {
  semana: 7,
  estacao: DAYS_PER_SEASON,
  ano: DAYS_PER_YEAR,
  bienio: 2 * DAYS_PER_YEAR,
} as const;
export type Milestone = keyof typeof MILESTONE_DAYS;
export const MILESTONES = Object.keys(MILESTONE_DAYS) as Milestone[];

export const MEASURES = ["ganhos", "habilidades"] as const;
export type Measure = (typeof MEASURES)[number];

/**
 * Helped scores are on a board of their own, so that leaving them out costs nothing.
 * The boards of the old prices have the plain names, under which their scores are stored.
 */
export function boardOfMilestone(
  measure: Measure,
  milestone: Milestone,
  { helped = false, oldPrices = false } = {},
): string {
  return `${measure}:${milestone}${oldPrices ? "" : ":2"}${helped ? ":ajuda" : ""}`;
}

export function milestoneEnding(day: number): Milestone | undefined {
  return MILESTONES.find((milestone) => MILESTONE_DAYS[milestone] === day);
}

export function resultSoFar(game: Game, measure: Measure): number {
  if (measure === "ganhos") return Math.max(0, netEarnings(game));
  return [...game.save.skills.values()].reduce((total, each) => total + each, 0);
}

/** Called as each day ends. */
export function recordMilestones(game: Game): void {
  if (!isInServer(game)) return;
  carryPurchasesOver(game);
  const milestone = milestoneEnding(game.save.day);
  if (!milestone) return;
  const league = { helped: isHelped(game), oldPrices: beganUnderOldPrices(game) };
  for (const measure of MEASURES)
    setScore(game, boardOfMilestone(measure, milestone, league), resultSoFar(game, measure));
}

/** The latest milestone that a campaign on this day has passed, or the first one. */
function latestMilestone(day: number): Milestone {
  return MILESTONES.findLast((milestone) => MILESTONE_DAYS[milestone] < day) ?? "semana";
}

export interface Ranking {
  readonly milestone: Milestone;
  readonly measure: Measure;
  readonly includesHelped: boolean;
  /** The board of campaigns begun under the old prices. */
  readonly oldPrices: boolean;
}

/** Whatever was not asked for is chosen so that the player's own campaign is on it. */
export function rankingFor(game: Game | undefined, asked: Partial<Ranking>): Ranking {
  return {
    milestone: asked.milestone ?? latestMilestone(game?.save.day ?? 1),
    measure: asked.measure ?? "ganhos",
    includesHelped: asked.includesHelped ?? false,
    oldPrices: asked.oldPrices ?? (game !== undefined && beganUnderOldPrices(game)),
  };
}

export function boardsOf({ measure, milestone, includesHelped, oldPrices }: Ranking): string[] {
  const unhelped = boardOfMilestone(measure, milestone, { oldPrices });
  return includesHelped ? [unhelped, boardOfMilestone(measure, milestone, { oldPrices, helped: true })] : [unhelped];
}

export function isRanked(game: Game): boolean {
  return isInServer(game) && game.save.day > MILESTONE_DAYS.semana;
}

export function hasJustPassedMilestone(game: Game): boolean {
  return isInServer(game) && milestoneEnding(game.save.day - 1) !== undefined;
}

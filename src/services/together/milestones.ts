// Rankings compare campaigns at equal game days, so that playing well counts rather than sleeping often.
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { DAYS_PER_YEAR } from "../kernel/calendar.ts";
import type { Game } from "../kernel/game.ts";
import { isInServer } from "./company.ts";
import { carryPurchasesOver, netEarnings } from "./earnings.ts";
import { isHelped } from "./help.ts";
import { beganUnderOldPrices } from "./old-prices.ts";
import { setScore } from "./scores.ts";

/** The day at whose end each mark is taken. */
export const MARK_DAYS = {
  semana: 7,
  estacao: DAYS_PER_SEASON,
  ano: DAYS_PER_YEAR,
  bienio: 2 * DAYS_PER_YEAR,
} as const;
export type Mark = keyof typeof MARK_DAYS;
export const MARKS = Object.keys(MARK_DAYS) as Mark[];

export const MEASURES = ["ganhos", "habilidades"] as const;
export type Measure = (typeof MEASURES)[number];

/**
 * Helped scores are on a board of their own, so that leaving them out costs nothing.
 * The boards of the old prices have the plain names, under which their scores are stored.
 */
export function boardOf(measure: Measure, mark: Mark, { helped = false, oldPrices = false } = {}): string {
  return `${measure}:${mark}${oldPrices ? "" : ":2"}${helped ? ":ajuda" : ""}`;
}

export function markEnding(day: number): Mark | undefined {
  return MARKS.find((mark) => MARK_DAYS[mark] === day);
}

export function resultSoFar(game: Game, measure: Measure): number {
  if (measure === "ganhos") return Math.max(0, netEarnings(game));
  return [...game.save.skills.values()].reduce((total, each) => total + each, 0);
}

/** Called as each day ends. */
export function recordMilestones(game: Game): void {
  if (!isInServer(game)) return;
  carryPurchasesOver(game);
  const mark = markEnding(game.save.day);
  if (!mark) return;
  const league = { helped: isHelped(game), oldPrices: beganUnderOldPrices(game) };
  for (const measure of MEASURES) setScore(game, boardOf(measure, mark, league), resultSoFar(game, measure));
}

/** The latest mark that a campaign on this day has passed, or the first one. */
function latestMark(day: number): Mark {
  return MARKS.findLast((mark) => MARK_DAYS[mark] < day) ?? "semana";
}

export interface Ranking {
  readonly mark: Mark;
  readonly measure: Measure;
  readonly includesHelped: boolean;
  /** The board of campaigns begun under the old prices. */
  readonly oldPrices: boolean;
}

/** Whatever was not asked for is chosen so that the player's own campaign is on it. */
export function rankingFor(game: Game | undefined, asked: Partial<Ranking>): Ranking {
  return {
    mark: asked.mark ?? latestMark(game?.save.day ?? 1),
    measure: asked.measure ?? "ganhos",
    includesHelped: asked.includesHelped ?? false,
    oldPrices: asked.oldPrices ?? (game !== undefined && beganUnderOldPrices(game)),
  };
}

export function boardsOf({ measure, mark, includesHelped, oldPrices }: Ranking): string[] {
  const unhelped = boardOf(measure, mark, { oldPrices });
  return includesHelped ? [unhelped, boardOf(measure, mark, { oldPrices, helped: true })] : [unhelped];
}

export function isRanked(game: Game): boolean {
  return isInServer(game) && game.save.day > MARK_DAYS.semana;
}

export function hasJustPassedMark(game: Game): boolean {
  return isInServer(game) && markEnding(game.save.day - 1) !== undefined;
}

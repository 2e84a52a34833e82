// Rankings compare campaigns at equal game days, so that playing well counts rather than sleeping often.
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { heldItem } from "../../content/world.ts";
import { DAYS_PER_YEAR } from "../farm/calendar.ts";
import type { Game } from "../game.ts";
import { isInServer } from "./company.ts";
import { closeDaysBooks, helpReceived, shopProfit } from "./ledger.ts";
import { setScore } from "./scores.ts";
import { bestProceeds, sumOver } from "./worth.ts";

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

/** The best tools bring a skill point down to 2 energy, so no meal can have bought more points than this. */
const POINTS_PER_ENERGY = 0.5;

export function boardOf(measure: Measure, mark: Mark): string {
  return `${measure}:${mark}`;
}

export function markEnding(day: number): Mark | undefined {
  return MARKS.find((mark) => MARK_DAYS[mark] === day);
}

/** A campaign's figure so far, less the most that other players' goods could have added to it. */
export function ownResult(game: Game, measure: Measure): number {
  const { save, world } = game;
  const { items, gold } = helpReceived(game);
  if (measure === "ganhos") return Math.max(0, shopProfit(game) - bestProceeds(game, items) - gold);
  const points = [...save.skills.values()].reduce((total, each) => total + each, 0);
  const energy = sumOver(items, (id) => Math.max(0, heldItem(world, id).energy ?? 0));
  return Math.max(0, points - Math.ceil(energy * POINTS_PER_ENERGY));
}

/** Called as each day ends. */
export function recordMilestones(game: Game): void {
  if (!isInServer(game)) return;
  const mark = markEnding(game.save.day);
  if (mark) for (const measure of MEASURES) setScore(game, boardOf(measure, mark), ownResult(game, measure));
  closeDaysBooks(game);
}

// How a visitor's stay stands.
import { type Figure, STAGES, type Tale, visitorFigures } from "../../content/visitors.ts";
import { DAY_MS, type Session } from "../kernel/game.ts";
import type { Stay } from "../kernel/stay.ts";
import { isOn } from "../kernel/switches.ts";

/** A whole day, so that it reaches every time zone. */
const STAY_MS = DAY_MS;

/** The latest first. */
export function recentStays(session: Session): readonly Stay[] {
  return isOn(session, "visitors") ? (session.server.stays ?? []) : [];
}

export function leavesAt({ at }: Stay): number {
  return at + STAY_MS;
}

export function isHere({ now }: Pick<Session, "now">, stay: Stay): boolean {
  return now < leavesAt(stay);
}

export function figureOf({ figure }: Stay): Figure {
  return visitorFigures().require(figure);
}

export function taleOf(stay: Stay): Tale {
  const { tales } = figureOf(stay);
  return tales[stay.round % tales.length] as Tale;
}

export function turnout({ answers }: Stay): number {
  return answers.reduce((sum, count) => sum + count, 0);
}

function answersFor({ crowd }: Stay): number[] {
  return [1, Math.ceil(crowd / 2), crowd];
}

/** From 0, with no answer, to `STAGES`. */
export function stageOf(stay: Stay): number {
  return answersFor(stay).filter((needed) => turnout(stay) >= needed).length;
}

/** How many more answers bring the next stage; 0 at the last. */
export function answersToGo(stay: Stay): number {
  const stage = stageOf(stay);
  return stage === STAGES ? 0 : (answersFor(stay)[stage] ?? 0) - turnout(stay);
}

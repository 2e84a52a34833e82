// How a visit stands.
import { type Figure, STAGES, type Tale, visitorFigures } from "../../content/visitors.ts";
import { MS_PER_DAY, type Session } from "../kernel/game.ts";
import { isOn } from "../kernel/switches.ts";
import type { Visit } from "../kernel/visit.ts";

/** A whole day, so that it reaches every time zone. */
const STAY_MS = MS_PER_DAY;

/** A new player is left to find their feet: before this day, they neither bring a visitor nor are led to one. */
export const FIRST_VISITOR_DAY = 4;

/** The latest first. */
export function recentVisits(session: Session): readonly Visit[] {
  return isOn(session, "visitors") ? (session.server.visits ?? []) : [];
}

export function leavesAt({ at }: Visit): number {
  return at + STAY_MS;
}

export function isHere({ now }: Pick<Session, "now">, visit: Visit): boolean {
  return now < leavesAt(visit);
}

export function figureOf({ figure }: Visit): Figure {
  return visitorFigures().require(figure);
}

export function taleOf(visit: Visit): Tale {
  const { tales } = figureOf(visit);
  return tales[visit.round % tales.length] as Tale;
}

export function turnout({ answers }: Visit): number {
  return answers.reduce((sum, count) => sum + count, 0);
}

function answersFor({ crowd }: Visit): number[] {
  return [1, Math.ceil(crowd / 2), crowd];
}

/** From 0, with no answer, to `STAGES`. */
export function stageOf(visit: Visit): number {
  return answersFor(visit).filter((needed) => turnout(visit) >= needed).length;
}

/** How many more answers bring the next stage; 0 at the last. */
export function answersToGo(visit: Visit): number {
  const stage = stageOf(visit);
  return stage === STAGES ? 0 : (answersFor(visit)[stage] ?? 0) - turnout(visit);
}

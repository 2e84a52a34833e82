// The clock is derived, not ticked: a save holds a minute, the instant at which it was that minute, and a speed.
import type { Game } from "./game.ts";
import { refuse } from "./refusal.ts";
import type { Save } from "./save.ts";

export const DAWN = 6 * 60;
export const BEDTIME = 24 * 60;
/** The face of the clock stops here, and the last chance begins. */
export const LAST_CALL = 26 * 60;
export const PASS_OUT = LAST_CALL + 60;

/** The hours that a player can wait for. The last is midnight, so waiting never skips a warning to go to bed. */
export const FIRST_HOUR_TO_WAIT_FOR = DAWN / 60 + 1;
export const LAST_HOUR_TO_WAIT_FOR = BEDTIME / 60;

const MILESTONES = [BEDTIME, LAST_CALL, PASS_OUT];

const steadyNow = ({ now, driftMs }: Game): number => now - driftMs;

/** The steady instant at which a running clock reaches a minute. */
function instantOf(save: Save, minute: number): number | null {
  return save.clockAt === null ? null : save.clockAt + Math.ceil(((minute - save.minute) * 1000) / save.speed);
}

/** The real date at which the player passes out, if their clock is running. */
export function passOutAt({ save, driftMs }: Game): number | null {
  const instant = instantOf(save, PASS_OUT);
  return instant === null ? null : instant + driftMs;
}

/** When something next happens by itself. */
export function dueAt(save: Save): number | null {
  return instantOf(save, MILESTONES.find((minute) => minute > save.minute) ?? PASS_OUT);
}

/** Moves a running clock on by the whole minutes that have passed. It never goes back. */
export function advanceClock(game: Game): void {
  const { save } = game;
  if (save.clockAt === null) return;
  const minute = Math.min(PASS_OUT, save.minute + Math.floor(((steadyNow(game) - save.clockAt) * save.speed) / 1000));
  if (minute <= save.minute) return;
  save.clockAt = instantOf(save, minute);
  save.minute = minute;
}

export function startClock(game: Game): void {
  const { save, gameSpeed } = game;
  if (save.clockAt !== null) return;
  save.clockAt = steadyNow(game);
  save.speed = gameSpeed * save.pace;
}

/** Puts a running clock at the start of a minute. */
export function setClock(game: Game, minute: number): void {
  game.save.minute = minute;
  game.save.clockAt = steadyNow(game);
}

export function isPastLastCall(save: Save): boolean {
  return save.minute >= LAST_CALL;
}

/** Stops the clock until the next game action. */
export function pause({ save }: Game): void {
  if (isPastLastCall(save)) refuse("tooLateToPause");
  save.clockAt = null;
}

/** From 6 to 26. */
export function hourOf(save: Save): number {
  return Math.floor(Math.min(save.minute, LAST_CALL) / 60);
}

export function formatMinute(minute: number): string {
  return `${String(Math.floor(minute / 60) % 24).padStart(2, "0")}:${String(minute % 60).padStart(2, "0")}`;
}

export function timeShown(save: Save): string {
  return formatMinute(Math.min(save.minute, LAST_CALL));
}

import { finishRun } from "../challenge/results.ts";
import { clearField, harvest } from "../farm/field.ts";
import { seasonOf } from "../kernel/calendar.ts";
import { isChallenge, isFinishedRun } from "../kernel/challenge.ts";
import { DAWN } from "../kernel/clock.ts";
import { countDayPlayed, requireDayLeft } from "../kernel/day-limit.ts";
import { ENERGY_AFTER_PASSING_OUT, MAX_ENERGY } from "../kernel/energy.ts";
import { endFight } from "../kernel/fight.ts";
import type { Game } from "../kernel/game.ts";
import { dropWarnings, type Morning, notify, unseenMorning } from "../kernel/notices.ts";
import { refuse } from "../kernel/refusal.ts";
import { isLastChance } from "../kernel/turn.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";
import { goHome } from "../kernel/whereabouts.ts";
import { recordMilestones } from "../together/milestones.ts";
import { happenOvernight, happenOvernightInRun } from "./steps.ts";

export type NightReport = Omit<Morning, "number">;

export function passNight(game: Game, { forced }: { forced: boolean }): NightReport {
  const { save } = game;
  dropWarnings(save);
  doWhatIsReadable(game, [endFight, countDayPlayed, recordMilestones]);

  save.day += 1;
  const withered = seasonOf(save.day) === seasonOf(save.day - 1) ? {} : clearField(game);
  const harvested = harvest(game);
  save.energy = forced ? ENERGY_AFTER_PASSING_OUT : MAX_ENERGY;
  goHome(game);
  save.minute = DAWN;
  save.clockAt = null;
  save.pace = game.server.settings.pace;

  // What it records goes into the morning report, which waits for a player who is away.
  const night: Game = { ...game, events: [] };
  if (isChallenge(save)) happenOvernightInRun(night);
  else happenOvernight(night);
  if (isFinishedRun(save)) finishRun(game);
  return { kind: "morning", day: save.day, forced, withered, harvest: harvested, news: night.events };
}

/** A limit on days never keeps a player whose clock is running from their bed, or they could only pass out. */
function requireNightAllowed(game: Game): void {
  if (game.save.clockAt === null) requireDayLeft(game);
}

/** Whether the day's clock has yet to start. */
export function isIdleDay({ save }: Game): boolean {
  return save.clockAt === null && save.minute === DAWN;
}

/** `passNights` says how long the sleep lasts; by default, one night. */
export function sleep(game: Game, passNights = () => passNight(game, { forced: false })): void {
  // A forced sleep got there first, and the player does not know yet: they meant the day that is already over.
  if (unseenMorning(game)?.forced) return;
  requireNightAllowed(game);
  notify(game.save, passNights());
}

export function passOut(game: Game): void {
  notify(game.save, passNight(game, { forced: true }));
}

/** The player's own choice, at the last chance, to take the penalty. */
export function goOnRegardless(game: Game): void {
  if (!isLastChance(game)) refuse("stale");
  requireNightAllowed(game);
  passOut(game);
}

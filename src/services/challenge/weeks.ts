// What a week's challenge is: its twist, its dice and its board.
import { type Twist, twistOf, twists } from "../../content/challenge/twists.ts";
import { runTerms } from "../kernel/challenge.ts";
import type { Origin } from "../kernel/game.ts";
import { derivedDice, hashOf } from "../kernel/random.ts";
import type { Account, Save } from "../kernel/save.ts";

export interface Challenge {
  readonly week: number;
  readonly twist: Twist;
}

/** The twist is the same in every server. */
export function challengeOfWeek(week: number): Challenge {
  const { all } = twists();
  return { week, twist: all[week % all.length] as Twist };
}

/** A run keeps the challenge that it began under, even once the week has turned. */
export function challengeOf(run: Save): Challenge {
  return { week: runTerms.read(run).week, twist: twistOf(run) };
}

/** Each server has its own, so that a perfect run cannot be copied from another. */
export function diceOf(guildId: string, week: number): Omit<Origin, "id"> {
  // A seed is stored as a signed 32-bit number.
  const seed = hashOf(`${guildId}:${week}`) | 0;
  return { seed, ...derivedDice(seed, "challenge", week) };
}

/** It names the twist too, since a release that adds one changes the order in mid-week. */
export function boardOfChallenge({ week, twist }: Challenge): string {
  return `desafio:${week}:${twist.id}`;
}

export function weekOfBoard(board: string): number {
  return Number(board.split(":")[1]);
}

export function bestIn({ challenge: run }: Account, challenge: Challenge): number | undefined {
  return run?.scores.get(boardOfChallenge(challenge));
}

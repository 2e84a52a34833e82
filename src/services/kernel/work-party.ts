import type { Livelihood } from "../../content/landmarks.ts";

/** A building needs goods of three livelihoods, and some of any. */
export type Pile = Livelihood | "anything";

/** One week of a server's work party, with the points given to each pile. */
export type WorkParty = Readonly<Record<Pile, number>> & {
  readonly week: number;
  /** How many buildings and improvements the server had finished before it. */
  readonly project: number;
  /** The points that it needed when it opened, before any early helpers enlarged it. */
  readonly target: number;
  /** How many of those an earlier week had already given. */
  readonly carried: number;
  readonly helpers: number;
  /** Those who came before `earlyUntil`, a day after its first gift. */
  readonly earlyHelpers: number;
  readonly earlyUntil: number;
  readonly finishedAt: number | null;
};

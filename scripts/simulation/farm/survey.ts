// Every strategy in one world, over several seeds.
import type { World } from "../../../src/content/world.ts";
import { type Evening, playRun, type Run } from "./play.ts";
import { FRUGAL, MIXED, SLEEPER, SPECIALISTS, type Strategy } from "./strategies.ts";

export interface Cohort {
  readonly strategy: Strategy;
  readonly runs: readonly Run[];
}

export interface Survey {
  readonly world: World;
  readonly cohorts: readonly Cohort[];
}

/** Plays seeds 1 to `seeds`. */
export function surveyWorld(world: World, seeds: number): Survey {
  const cohorts = [...SPECIALISTS, MIXED, FRUGAL, SLEEPER].map((strategy) => ({
    strategy,
    runs: Array.from({ length: seeds }, (_, index) => playRun(index + 1, world.id, strategy)),
  }));
  return { world, cohorts };
}

/** Each run's figure for each day of the first year, by day. */
export function byDay({ runs }: Cohort, figure: (evening: Evening) => number): number[][] {
  return (runs[0]?.evenings ?? []).map((_, day) => runs.map(({ evenings }) => figure(evenings[day] as Evening)));
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** A specialist's own level; for anyone else, the mean of the five. */
export function levelOf({ trade }: Strategy, { levels }: Evening): number {
  return trade ? levels[trade] : mean(Object.values(levels));
}

// Every strategy in one world, over several seeds.
import type { World } from "../../../src/content/world.ts";
import type { Strategy } from "./farmhand.ts";
import { type Evening, playRun, type Run } from "./play.ts";
import { FRUGAL, MIXED, PLANTER, SINGLE_GOODS, SLEEPER, SPECIALISTS } from "./strategies.ts";

export interface Cohort {
  readonly strategy: Strategy;
  readonly runs: readonly Run[];
}

export interface Survey {
  readonly world: World;
  readonly seeds: readonly number[];
  readonly cohorts: readonly Cohort[];
  /** The plans that should not pay, which are only compared with the mixed player. */
  readonly shortcuts: readonly Cohort[];
}

export function surveyWorld(world: World, seeds: readonly number[]): Survey {
  const play = (strategy: Strategy): Cohort => ({
    strategy,
    runs: seeds.map((seed) => playRun(seed, world.id, strategy)),
  });
  const cohorts = [...SPECIALISTS, MIXED, FRUGAL, SLEEPER].map(play);
  return { world, seeds, cohorts, shortcuts: [PLANTER, ...SINGLE_GOODS].map(play) };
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

import { builtInWorlds } from "../../../src/content/built-in.ts";
import { plotOf } from "./plot.ts";
import { surveyWorld } from "./survey.ts";
import { findingsOf, tableOf } from "./targets.ts";

/** Plays every strategy on each seed. `plots` holds an SVG by world id. */
export function simulateFarm(
  seeds: readonly number[],
  worlds = builtInWorlds().all,
): { lines: string[]; missed: string[]; plots: Map<string, string> } {
  const results = worlds.map((world) => {
    const survey = surveyWorld(world, seeds);
    return { id: world.id, survey, findings: findingsOf(survey) };
  });
  return {
    lines: results.flatMap(({ id, survey, findings }) => [
      `Farm, ${id}: seeds ${seeds.join(", ")}.`,
      ...tableOf(survey),
      ...findings.map(([line]) => line),
    ]),
    missed: results.flatMap(({ id, findings }) => findings.flatMap(([line, met]) => (met ? [] : `${id}: ${line}`))),
    plots: new Map(results.map(({ id, survey }) => [id, plotOf(survey)])),
  };
}

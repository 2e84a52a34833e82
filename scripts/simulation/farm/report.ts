import { builtInWorlds } from "../../../src/content/built-in.ts";
import { plotOf } from "./plot.ts";
import { surveyWorld } from "./survey.ts";
import { findingsOf, tableOf } from "./targets.ts";

/** Plays seeds 1 to `seeds` for each built-in world and strategy. `plots` holds an SVG by world id. */
export function simulateFarm(seeds: number): { lines: string[]; missed: string[]; plots: Map<string, string> } {
  const results = builtInWorlds().all.map((world) => {
    const survey = surveyWorld(world, seeds);
    return { id: world.id, survey, findings: findingsOf(survey, seeds) };
  });
  return {
    lines: results.flatMap(({ id, survey, findings }) => [
      `Farm, ${id}: ${seeds} runs for each strategy.`,
      ...tableOf(survey),
      ...findings.map(([line]) => line),
    ]),
    missed: results.flatMap(({ id, findings }) => findings.flatMap(([line, met]) => (met ? [] : `${id}: ${line}`))),
    plots: new Map(results.map(({ id, survey }) => [id, plotOf(survey)])),
  };
}

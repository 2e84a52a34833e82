// Plays the games through their rules and checks the balance targets. See docs/balance.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { BUILT_IN_WORLDS, builtInWorlds } from "../src/content/built-in.ts";
import { packagePath } from "../src/package-root.ts";
import { pointsMoved, simulateAdventure } from "./simulation/adventure.ts";
import { simulateArena } from "./simulation/arena.ts";
import { simulateFarm } from "./simulation/farm/report.ts";

const USAGE =
  "Usage: npm run simulate -- [farm|adventure|arena] [--seeds N] [--from SEED] [--world ID] [--plots FOLDER]";
const GAMES = ["farm", "adventure", "arena"] as const;
const DEFAULT_SEEDS = { farm: 5, adventure: 100, arena: 200 };
/** The farm is tuned on lower seeds, and judged on these. */
const FIRST_JUDGED_SEED = 401;

function wholeNumber(option: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^[1-9]\d*$/, `${option} takes a whole number from 1`)
    .transform(Number);
}

const argumentsSchema = z.object({
  positionals: z.array(z.enum(GAMES, "The game is farm, adventure or arena")),
  values: z.object({
    seeds: wholeNumber("--seeds").optional(),
    from: wholeNumber("--from").default(FIRST_JUDGED_SEED),
    world: z.enum(BUILT_IN_WORLDS, `The world is ${BUILT_IN_WORLDS.join(" or ")}`).optional(),
    plots: z.string().default(packagePath("docs", "images")),
  }),
});

function readArguments(): z.output<typeof argumentsSchema> {
  try {
    const text = { type: "string" } as const;
    const options = { seeds: text, from: text, world: text, plots: text };
    return argumentsSchema.parse(parseArgs({ options, allowPositionals: true }));
  } catch (error) {
    console.error(`${error instanceof z.ZodError ? error.issues[0]?.message : (error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { positionals, values } = readArguments();

function simulateAndPlotFarm(count: number): { lines: string[]; missed: string[] } {
  mkdirSync(values.plots, { recursive: true });
  const seeds = Array.from({ length: count }, (_, index) => values.from + index);
  const worlds = builtInWorlds().all.filter(({ id }) => id === (values.world ?? id));
  const { lines, missed, plots } = simulateFarm(seeds, worlds);
  for (const [world, svg] of plots) writeFileSync(join(values.plots, `balance-${world}.svg`), svg);
  return { lines: [...lines, `The plots are in ${values.plots}`], missed };
}

function simulateAdventureBuilds(runs: number): { lines: string[]; missed: string[] } {
  const { lines, missed } = simulateAdventure(runs);
  return { lines: [...lines, ...pointsMoved(runs)], missed };
}

const SIMULATIONS = { farm: simulateAndPlotFarm, adventure: simulateAdventureBuilds, arena: simulateArena };

for (const game of positionals.length > 0 ? positionals : GAMES) {
  const { lines, missed } = SIMULATIONS[game](values.seeds ?? DEFAULT_SEEDS[game]);
  console.log(`${lines.join("\n")}\n`);
  for (const target of missed) console.error(`Missed: ${target}`);
  if (missed.length > 0) process.exitCode = 1;
}

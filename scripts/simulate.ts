// Plays the games through their rules and checks the balance targets. See docs/balance.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { packagePath } from "../src/package-root.ts";
import { simulateAdventure } from "./simulation/adventure.ts";
import { simulateArena } from "./simulation/arena.ts";
import { simulateFarm } from "./simulation/farm/report.ts";

const USAGE = "Usage: npm run simulate -- [farm|adventure|arena] [--seeds N] [--plots FOLDER]";
const GAMES = ["farm", "adventure", "arena"] as const;
const DEFAULT_SEEDS = { farm: 10, adventure: 100, arena: 200 };

const argumentsSchema = z.object({
  positionals: z.array(z.enum(GAMES, "The game is farm, adventure or arena")),
  values: z.object({
    seeds: z
      .string()
      .regex(/^[1-9]\d*$/, "--seeds takes a whole number from 1")
      .transform(Number)
      .optional(),
    plots: z.string().default(packagePath("docs", "images")),
  }),
});

function readArguments(): z.output<typeof argumentsSchema> {
  try {
    const options = { seeds: { type: "string" }, plots: { type: "string" } } as const;
    return argumentsSchema.parse(parseArgs({ options, allowPositionals: true }));
  } catch (error) {
    console.error(`${error instanceof z.ZodError ? error.issues[0]?.message : (error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { positionals, values } = readArguments();

function simulateAndPlotFarm(seeds: number): { lines: string[]; missed: string[] } {
  mkdirSync(values.plots, { recursive: true });
  const { lines, missed, plots } = simulateFarm(seeds);
  for (const [world, svg] of plots) writeFileSync(join(values.plots, `balance-${world}.svg`), svg);
  return { lines: [...lines, `The plots are in ${values.plots}`], missed };
}

const SIMULATIONS = { farm: simulateAndPlotFarm, adventure: simulateAdventure, arena: simulateArena };

for (const game of positionals.length > 0 ? positionals : GAMES) {
  const { lines, missed } = SIMULATIONS[game](values.seeds ?? DEFAULT_SEEDS[game]);
  console.log(`${lines.join("\n")}\n`);
  for (const target of missed) console.error(`Missed: ${target}`);
  if (missed.length > 0) process.exitCode = 1;
}

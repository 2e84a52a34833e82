// What is in the machines.
import { z } from "zod";
import type { Game } from "./game.ts";
import { definePart } from "./parts.ts";

// A job holds its product rather than its recipe, so that it finishes even if a pack update drops the recipe.
export const jobs = definePart(
  "jobs",
  z.array(z.object({ machine: z.string(), batches: z.int(), product: z.string(), count: z.int(), readyDay: z.int() })),
  [],
);

export function busyMachines({ save }: Game, machineId: string): number {
  return jobs.read(save).reduce((total, job) => total + (job.machine === machineId ? job.batches : 0), 0);
}

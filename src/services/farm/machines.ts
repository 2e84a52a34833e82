// A machine is an item. Each one held works on one batch at a time, overnight.
import { z } from "zod";
import { heldItem, type Recipe } from "../../content/world.ts";
import { type Game, record } from "../game.ts";
import { definePart } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { addTo, countOf, receive, stacks } from "./inventory.ts";

// A job holds its product rather than its recipe, so that it finishes even if a pack update drops the recipe.
export const jobs = definePart(
  "jobs",
  z.array(z.object({ machine: z.string(), batches: z.int(), product: z.string(), count: z.int(), readyDay: z.int() })),
  [],
);

export function idleMachines(game: Game, machineId: string): number {
  const busy = jobs.read(game.save).reduce((total, job) => total + (job.machine === machineId ? job.batches : 0), 0);
  return Math.max(0, countOf(game, machineId) - busy);
}

export function requireIdleMachine(game: Game, machineId: string): void {
  const machine = heldItem(game.world, machineId);
  if (countOf(game, machineId) === 0) refuse("noMachine", { machine });
  if (idleMachines(game, machineId) === 0) refuse("machinesBusy", { machine });
}

export function loadMachines({ save }: Game, recipe: Recipe, machine: string, batches: number): void {
  const readyDay = save.day + recipe.nights;
  jobs.edit(save, (all) => {
    let job = all.find(
      (other) => other.product === recipe.id && other.machine === machine && other.readyDay === readyDay,
    );
    if (!job) {
      job = { machine, batches: 0, product: recipe.id, count: 0, readyDay };
      all.push(job);
    }
    job.batches += batches;
    job.count += batches * recipe.makes;
  });
}

/** Empties the machines that are done. What does not fit in the inventory waits in its machine. */
export function unloadMachines(game: Game): void {
  const made: Record<string, number> = {};
  const working = jobs.read(game.save).flatMap((job) => {
    const taken = job.readyDay > game.save.day ? 0 : receive(game, job.product, job.count);
    addTo(made, job.product, taken);
    return taken < job.count ? [{ ...job, count: job.count - taken }] : [];
  });
  if (Object.keys(made).length === 0) return;
  jobs.write(game.save, working);
  record(game, "machinesDone", { made: stacks(game, made) });
}

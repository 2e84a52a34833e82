// A machine is an item. Each one held works on one batch at a time, overnight.
import { heldItem, type Recipe } from "../../content/world.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, countOf, receive, stacks } from "../kernel/inventory.ts";
import { busyMachines, jobs } from "../kernel/machine-jobs.ts";
import { refuse } from "../kernel/refusal.ts";

export function idleMachines(game: Game, machineId: string): number {
  return Math.max(0, countOf(game, machineId) - busyMachines(game, machineId));
}

export function requireIdleMachine(game: Game, machineId: string): void {
  const machine = heldItem(game.world, machineId);
  if (countOf(game, machineId) === 0) refuse("noMachine", { machine });
  if (idleMachines(game, machineId) === 0) refuse("machinesBusy", { machine });
}

export function loadMachines({ save }: Game, recipe: Recipe, machine: string, batches: number): void {
  const readyDay = save.day + recipe.nights;
  jobs.edit(save, (all) => {
    let job = all.find((each) => each.product === recipe.id && each.machine === machine && each.readyDay === readyDay);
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

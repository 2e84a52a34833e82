import { setImmediate as nextTurn } from "node:timers/promises";
import { inputAt } from "../services/arcade/input.ts";
import { advance, endingOf, newRun, type Run } from "../services/arcade/simulation.ts";
import { refuse } from "../services/kernel/refusal.ts";
import type { Submission } from "./protocol.ts";

export const SLICE_TICKS = 120;
export const MAX_REPLAYS = 8;

/** Replays logs a slice at a time, so that the bot's commands run in between. */
export class Replays {
  #running = 0;

  async replay(seed: number, { mode, log }: Submission): Promise<Run> {
    if (this.#running >= MAX_REPLAYS) refuse("arcadeBusy");
    this.#running += 1;
    try {
      const run = newRun(mode);
      while (run.tick < log.length) {
        if (endingOf(run)) refuse("arcadeBadLog");
        if (run.tick % SLICE_TICKS === 0) await nextTurn();
        advance(run, seed, inputAt(log, run.tick));
      }
      return run;
    } finally {
      this.#running -= 1;
    }
  }
}

import { setImmediate as nextTurn } from "node:timers/promises";

export interface BatchEntry<Input, Output> {
  readonly input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/**
 * Gathers what is asked for in one turn of the event loop, or while the previous batch runs, and handles it together.
 * No timer delays a lone request. `handle` settles each job; if it throws, those left fail with its error.
 */
export function batched<Input, Output>(
  maxSize: number,
  handle: (jobs: readonly BatchEntry<Input, Output>[]) => Promise<void>,
): (input: Input) => Promise<Output> {
  const waiting: BatchEntry<Input, Output>[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    while (waiting.length > 0) {
      // SQLite never yields to the event loop, so without this no reply would leave between batches.
      await nextTurn();
      const jobs = waiting.splice(0, maxSize);
      await handle(jobs).catch((error) => {
        for (const job of jobs) job.reject(error);
      });
    }
    draining = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!draining) void drain();
    });
}

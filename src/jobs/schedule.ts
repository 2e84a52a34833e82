import cron from "node-cron";
import type { Logger } from "pino";

export const EVERY_SECOND = "* * * * * *";

const LONGEST_STEP_MS = 5000;
/** node-cron wakes on the second. */
const AHEAD_OF_CRON_MS = 5;

export interface Schedule {
  /** Resolves once a run in progress has ended. */
  stop(): Promise<void>;
}

/** Returns the way to stop watching. */
function watchSystemClock(onJump: () => void): () => void {
  let timer: NodeJS.Timeout;
  function look(before: number): void {
    const now = Date.now();
    if (now < before || now > before + LONGEST_STEP_MS) onJump();
    timer = setTimeout(look, 1000 - ((now + AHEAD_OF_CRON_MS) % 1000), now);
  }
  look(Date.now());
  return () => clearTimeout(timer);
}

/** `stopping` is aborted once the schedule is told to stop, so that a long run can end early. */
type Job = (dueAt: Date, stopping: AbortSignal) => Promise<void>;

/** A cron job in UTC that never overlaps itself, and whose failures are logged rather than fatal. */
export function schedule(name: string, expression: string, log: Logger, job: Job): Schedule {
  const stopper = new AbortController();
  let running: Promise<void> = Promise.resolve();
  // A skipped or late second is routine: the next run does all that is due.
  const routine = (message: string | Error): void => log.debug({ job: name }, String(message));
  const task = cron.schedule(
    expression,
    ({ date }) => {
      running = job(date, stopper.signal).catch((err) => log.error({ err, job: name }, "A scheduled job failed"));
      return running;
    },
    { timezone: "UTC", noOverlap: true, logger: { debug: routine, info: routine, warn: routine, error: routine } },
  );
  // Left alone, node-cron sits out all the time by which the clock is set back, and walks through each skipped second.
  const stopWatching = watchSystemClock(() => {
    void task.stop();
    void task.start();
  });
  return {
    async stop() {
      stopper.abort();
      stopWatching();
      await task.destroy();
      await running;
    },
  };
}

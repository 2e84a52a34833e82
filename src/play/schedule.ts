import cron from "node-cron";
import type { Logger } from "pino";

export const EVERY_SECOND = "* * * * * *";

export interface Schedule {
  /** Resolves once a run in progress has ended. */
  stop(): Promise<void>;
}

/** A cron job in UTC that never overlaps itself, and whose failures are logged rather than fatal. */
export function schedule(name: string, expression: string, log: Logger, job: (dueAt: Date) => Promise<void>): Schedule {
  let running: Promise<void> = Promise.resolve();
  // A skipped or late second is routine: the next run does all that is due.
  const routine = (message: string | Error): void => log.debug({ job: name }, String(message));
  const task = cron.schedule(
    expression,
    ({ date }) => {
      running = job(date).catch((err: unknown) => log.error({ err, job: name }, "A scheduled job failed"));
      return running;
    },
    { timezone: "UTC", noOverlap: true, logger: { debug: routine, info: routine, warn: routine, error: routine } },
  );
  return {
    async stop() {
      await task.destroy();
      await running;
    },
  };
}

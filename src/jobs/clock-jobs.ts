import type { Telemetry } from "../play/telemetry.ts";
import { EVERY_SECOND, type Schedule, schedule } from "./schedule.ts";
import { advanceDueSaves, type TickOptions } from "./tick.ts";
import type { Uptime } from "./uptime.ts";

export interface ClockJobOptions extends Omit<TickOptions, "goOn"> {
  readonly uptime: Uptime;
  readonly telemetry: Telemetry;
  isAlive(shardId: number): Promise<boolean>;
}

/** The cron jobs that drive the clocks. The heartbeat is its own, so that a long tick does not look like down time. */
export function startClockJobs(options: ClockJobOptions): Schedule {
  const { uptime, telemetry, log, isAlive } = options;
  const heartbeat = schedule("heartbeat", EVERY_SECOND, log, () => uptime.beat());
  const tick = schedule("tick", EVERY_SECOND, log, async (second, stopping) => {
    for (const shard of uptime.serving) {
      // A connection can die without a word, and nobody is to pass out while they could not have acted.
      const goOn = async (): Promise<boolean> =>
        (await isAlive(shard.shardId)) && !stopping.aborted && uptime.serving.includes(shard);
      await advanceDueSaves(shard, { ...options, goOn });
    }
    telemetry.ticked((Date.now() - second.getTime()) / 1000);
  });
  return {
    async stop() {
      await Promise.all([heartbeat.stop(), tick.stop()]);
    },
  };
}

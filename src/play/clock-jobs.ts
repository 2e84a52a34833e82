import { EVERY_SECOND, type Schedule, schedule } from "./schedule.ts";
import type { Telemetry } from "./telemetry.ts";
import { advanceDueSaves, type TickOptions } from "./tick.ts";
import type { Uptime } from "./uptime.ts";

export interface ClockJobOptions extends Omit<TickOptions, "goOn"> {
  readonly uptime: Uptime;
  readonly telemetry: Telemetry;
}

/** The cron jobs that drive the clocks. The heartbeat is its own, so that a long tick does not look like down time. */
export function startClockJobs(options: ClockJobOptions): Schedule {
  const { uptime, telemetry, log } = options;
  let stopping = false;
  const heartbeat = schedule("heartbeat", EVERY_SECOND, log, () => uptime.beat());
  const tick = schedule("tick", EVERY_SECOND, log, async (second) => {
    for (const shard of uptime.serving) {
      await advanceDueSaves(shard, { ...options, goOn: () => !stopping && uptime.serving.includes(shard) });
    }
    telemetry.ticked((Date.now() - second.getTime()) / 1000);
  });
  return {
    async stop() {
      stopping = true;
      await Promise.all([heartbeat.stop(), tick.stop()]);
    },
  };
}

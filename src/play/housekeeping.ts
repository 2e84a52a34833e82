import type { Logger } from "pino";
import type { Play } from "./play.ts";
import type { Schedule } from "./schedule.ts";
import type { Uptime } from "./uptime.ts";

export function startHousekeeping(_play: Play, _uptime: Uptime, _log: Logger): Schedule {
  return { stop: async () => undefined };
}

import { Counter, collectDefaultMetrics, exponentialBuckets, Gauge, Histogram, Registry } from "prom-client";
import type { Telemetry } from "../play/telemetry.ts";

/** Up to the 3 s that Discord allows a reply, and past it. */
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10];

/** What is read off the bot at each request. */
export interface Vitals {
  isHealthy(): boolean;
  /** Undefined while there is none. */
  lastBackupAt(): number | undefined;
}

export function createMetrics(vitals: Vitals): { registry: Registry; telemetry: Telemetry } {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const latency = new Histogram({
    name: "vale_command_duration_seconds",
    help: "From an interaction's arrival to its answer.",
    labelNames: ["command"],
    buckets: SECONDS,
    registers,
  });
  const batches = new Histogram({
    name: "vale_commit_batch_size",
    help: "Changes written by one commit.",
    buckets: exponentialBuckets(1, 2, 9),
    registers,
  });
  const lag = new Histogram({
    name: "vale_cron_lag_seconds",
    help: "How long after its second a tick of the clocks ended.",
    buckets: SECONDS,
    registers,
  });
  const lookups = new Counter({
    name: "vale_cache_lookups_total",
    help: "Look-ups of a player in the cache.",
    labelNames: ["result"],
    registers,
  });
  const hits = lookups.labels("hit");
  const misses = lookups.labels("miss");
  hits.inc(0);
  misses.inc(0);

  function gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  }
  gauge("vale_healthy", "1 while the bot is connected and can write.", () => Number(vitals.isHealthy()));
  gauge(
    "vale_last_backup_timestamp_seconds",
    "When the newest backup was made; 0 if there is none.",
    () => (vitals.lastBackupAt() ?? 0) / 1000,
  );

  return {
    registry,
    telemetry: {
      answered: (command, seconds) => latency.observe({ command }, seconds),
      committed: (units) => batches.observe(units),
      cacheLookup: (hit) => (hit ? hits : misses).inc(),
      ticked: (lagSeconds) => lag.observe(lagSeconds),
    },
  };
}

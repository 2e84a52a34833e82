import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { type Schedule, schedule } from "../jobs/schedule.ts";
import { packagePath } from "../package-root.ts";
import { HOUR_MS } from "../services/kernel/game.ts";
import type { Settings } from "../settings.ts";
import { pruneBackups, scheduledBackups } from "../store/sqlite/backups.ts";

const EVERY_MINUTE = "* * * * *";
/** A full disk is not helped by another copy every minute. */
const RETRY_AFTER_MS = 15 * 60_000;

type Policy = Pick<Settings, "BACKUP_HOURS" | "BACKUP_KEEP">;

/** Says whether one was due. The folder is the only record, so restarts neither skip a backup nor repeat one. */
export async function backUpIfDue(database: string, policy: Policy, now: number): Promise<boolean> {
  const [newest] = scheduledBackups(database, now);
  if (newest && now - newest.at < policy.BACKUP_HOURS * HOUR_MS) return false;
  const script = packagePath("dist", "src", "hosting", "backup-worker.js");
  await once(new Worker(script, { workerData: { database, at: now } }), "exit");
  pruneBackups(database, policy.BACKUP_KEEP, now);
  return true;
}

export function startBackups(database: string, policy: Policy, log: Logger): Schedule {
  let retryAt = 0;
  async function check(): Promise<void> {
    if (performance.now() < retryAt) return;
    try {
      if (await backUpIfDue(database, policy, Date.now())) log.debug("Backed the database up");
    } catch (err) {
      retryAt = performance.now() + RETRY_AFTER_MS;
      log.error({ err }, "The scheduled backup failed");
    }
  }

  const atStart = check();
  const job = schedule("backup", EVERY_MINUTE, log, () => atStart.then(check));
  return {
    async stop() {
      await Promise.all([job.stop(), atStart]);
    },
  };
}

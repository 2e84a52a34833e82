import { existsSync, realpathSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { StartupError } from "../startup-error.ts";

/**
 * Holds an exclusive lock on a file beside the database, and returns what releases it. The system releases it too
 * when the process dies, so it is never stale; locking the database itself would block backups.
 */
export function lockAgainstOtherBots(path: string): () => void {
  const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new StartupError(`Another bot is already running on ${path}. Stop it first, or set another DATABASE_URL.`);
  }
  return () => lock.close();
}

import Sqlite from "better-sqlite3";
import { StartupError } from "../../startup-error.ts";
import { createPrivateFile, followLinks } from "./file.ts";

/**
 * Holds an exclusive lock on a file beside the database, and returns what releases it. The system releases it too
 * when the process dies, so it is never stale; locking the database itself would block backups.
 */
export function lockAgainstOtherBots(
  path: string,
  refusal = `Another bot is already running on ${path}. Stop it first, or set another DATABASE_URL.`,
): () => void {
  const lockPath = `${followLinks(path)}.lock`;
  createPrivateFile(lockPath);
  const lock = new Sqlite(lockPath, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw (error as { code?: string }).code === "SQLITE_BUSY" ? new StartupError(refusal) : error;
  }
  return () => lock.close();
}

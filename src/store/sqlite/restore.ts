import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { StartupError } from "../../startup-error.ts";
import { backupPath, moveDurably, writeSnapshot } from "./backups.ts";
import { followLinks } from "./file.ts";
import { inspectSqlite } from "./inspect.ts";
import { lockAgainstOtherBots } from "./lock.ts";

export interface Restoration {
  readonly saves: number;
  /** Where the database that was replaced is now, if there was one. */
  readonly replaced: string | undefined;
}

function countSaves(backup: string): number {
  const advice = "Choose another backup; nothing was changed.";
  const { saves } = inspectSqlite(backup, advice);
  if (saves === undefined) throw new StartupError(`${backup} is empty. ${advice}`);
  return saves;
}

function setAside(database: string): string {
  const kept = backupPath(database, "before-restore");
  try {
    writeSnapshot(database, kept);
  } catch {
    // Damage is the usual reason to restore. The bytes are kept as they are, for SQLite's recovery tools.
    mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
    for (const suffix of ["", "-wal"]) {
      const source = followLinks(database) + suffix;
      if (!existsSync(source)) continue;
      const partial = `${kept}.partial`;
      copyFileSync(source, partial);
      chmodSync(partial, 0o600);
      moveDurably(partial, kept + suffix);
    }
  }
  return kept;
}

/** Puts a backup in the place of a database that no bot is using. */
export function restoreSqlite(backup: string, database: string): Restoration {
  const unlock = lockAgainstOtherBots(database, `A bot is running on ${database}. Stop it, then restore.`);
  const target = followLinks(database);
  const staged = `${target}.restoring`;
  try {
    const saves = countSaves(backup);
    writeSnapshot(backup, staged);
    const old = statSync(target, { throwIfNoEntry: false });
    // After `sudo vale-do-ipe restore`, the bot's own user must still be able to open it.
    if (old && process.getuid?.() === 0) chownSync(staged, old.uid, old.gid);
    const replaced = old && setAside(database);
    // SQLite would replay the old database's log into the new one.
    for (const suffix of ["-wal", "-shm", "-journal"]) rmSync(target + suffix, { force: true });
    moveDurably(staged, target);
    return { saves, replaced };
  } finally {
    rmSync(staged, { force: true });
    unlock();
  }
}

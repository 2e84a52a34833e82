// A database file that is deleted, emptied or replaced, before the bot starts or while it runs.
import { rmSync, statSync } from "node:fs";
import { StartupError } from "../../startup-error.ts";
import type { Client } from "../database.ts";
import { backupFolder, backupPath, listBackups, moveDurably } from "./backups.ts";
import { createPrivateFile, followLinks, isMissingOrEmpty } from "./file.ts";

export class LostDatabase extends Error {}

/** A new game would go unnoticed, and in time its backups would push out the good ones. */
export function refuseIfLost(path: string): void {
  const newest = isMissingOrEmpty(path) && listBackups(path)[0];
  if (!newest) return;
  throw new StartupError(
    `${path} is missing or empty, but it has backups. To bring the game back, run: ` +
      `vale-do-ipe restore "${newest.path}". To start a new game instead, move or rename ${backupFolder(path)}.`,
  );
}

/**
 * Returns a check that the database and its log are still the files that are open now. SQLite goes on writing to
 * a deleted file without a word, and all of it is gone when the process ends.
 */
export function watchFiles(path: string): () => boolean {
  const log = `${followLinks(path)}-wal`;
  const inodeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino;
  const databaseInode = inodeOf(path);
  const logInode = inodeOf(log);
  return () => {
    const database = statSync(path, { throwIfNoEntry: false });
    return database?.ino === databaseInode && database?.size !== 0 && inodeOf(log) === logInode;
  };
}

/** The open connection can still read a deleted file, so it copies the game out. Resolves to what to tell the host. */
export async function rescue(client: Client, path: string): Promise<LostDatabase> {
  const lost = `${path} or its -wal file was deleted, emptied or replaced, so nothing more can be saved.`;
  const copy = backupPath(path, "rescued");
  const partial = `${copy}.partial`;
  try {
    createPrivateFile(partial);
    await client.$executeRaw`VACUUM INTO ${partial}`;
    moveDurably(partial, copy);
    return new LostDatabase(`${lost} The game was rescued: stop the bot and run vale-do-ipe restore "${copy}".`);
  } catch (cause) {
    rmSync(partial, { force: true });
    return new LostDatabase(`${lost} Stop the bot and run "vale-do-ipe restore".`, { cause });
  }
}

import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadSettings } from "../hosting/env-file.ts";
import { requireDatabaseFile } from "../hosting/modes.ts";
import { StartupError } from "../startup-error.ts";
import { backupFolder, listBackups } from "../store/sqlite/backups.ts";
import { restoreSqlite } from "../store/sqlite/restore.ts";

function askWhich(database: string): never {
  const paths = listBackups(database).map(({ path }) => `\n  ${path}`);
  const choices = paths.length > 0 ? `Newest first:${paths.join("")}` : `There are none in ${backupFolder(database)}.`;
  throw new StartupError(`Name the backup: vale-do-ipe restore FILE. ${choices}`);
}

export function main(file?: string): number {
  const database = requireDatabaseFile(loadSettings());
  if (file === undefined) askWhich(database);
  const backup = [file, join(backupFolder(database), file)].find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  if (!backup) throw new StartupError(`There is no file ${file}. "vale-do-ipe restore" lists the backups.`);
  if (resolve(backup) === resolve(database)) {
    throw new StartupError(`${file} is the database itself. "vale-do-ipe restore" lists the backups.`);
  }

  const { saves, replaced } = restoreSqlite(backup, database);
  console.log(`Restored ${database} from ${backup} (saves: ${saves}).`);
  if (replaced) console.log(`The database that it replaced is kept as ${replaced}`);
  return 0;
}

import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { loadSettings } from "../hosting/env-file.ts";
import { requireDatabaseFile } from "../hosting/modes.ts";
import { StartupError } from "../startup-error.ts";
import { backupPath, writeSnapshot } from "../store/sqlite/backups.ts";

function chooseTarget(database: string, given: string | undefined): string {
  const usual = backupPath(database, "manual");
  if (given === undefined) return usual;
  const existing = statSync(given, { throwIfNoEntry: false });
  if (existing?.isDirectory() || /[\\/]$/.test(given)) return join(resolve(given), basename(usual));
  if (existing) throw new StartupError(`${given} already exists. Choose another name.`);
  return resolve(given);
}

export function main(file?: string): number {
  const database = requireDatabaseFile(loadSettings());
  if (!existsSync(database)) {
    throw new StartupError(`There is no database at ${database}. Run this in the bot's folder, or set DATABASE_URL.`);
  }
  const target = chooseTarget(database, file);
  writeSnapshot(database, target);
  console.log(`Backed up to ${target}`);
  return 0;
}

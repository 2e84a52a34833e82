import { StartupError } from "../../startup-error.ts";
import { findDamage } from "./backups.ts";
import { readSqlite } from "./file.ts";
import { readSchema } from "./migrations.ts";

/** The file is unreadable or damaged, as opposed to sound but not for this release. */
export class DamagedDatabase extends StartupError {}

/**
 * Reads a whole database without changing it, and throws unless this release can open it.
 * `saves` is undefined for a file that no bot has set up.
 */
export function inspectSqlite(path: string): { saves: number | undefined } {
  try {
    const saves = readSqlite(path, (sqlite) => {
      if (readSchema(sqlite).applied.length === 0) return undefined;
      return sqlite.prepare<[], number>('SELECT count(*) FROM "Save"').pluck().get();
    });
    const damage = findDamage(path);
    if (damage) throw new Error(damage);
    return { saves };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new DamagedDatabase(`${path} is not a sound database (${(error as Error).message}).`);
  }
}

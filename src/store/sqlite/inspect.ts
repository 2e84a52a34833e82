import { StartupError } from "../../startup-error.ts";
import { findDamage } from "./backups.ts";
import { readSqlite } from "./file.ts";
import { readSchema } from "./migrations.ts";

/**
 * Reads a whole database without changing it, and throws unless this release can open it.
 * `advice` is for one that is unreadable or damaged. `saves` is undefined for a file that no bot has set up.
 */
export function inspectSqlite(path: string, advice: string): { saves: number | undefined } {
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
    throw new StartupError(`${path} is not a sound database (${(error as Error).message}). ${advice}`);
  }
}

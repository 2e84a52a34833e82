import { StartupError } from "../startup-error.ts";
import { findDamage } from "./backups.ts";
import { readSqlite } from "./sqlite-file.ts";
import { readSchema } from "./sqlite-migrations.ts";

export interface Inspection {
  /** Undefined for a file that no bot has set up. */
  readonly saves: number | undefined;
  readonly pending: readonly string[];
}

/** The file is unreadable or damaged, as opposed to sound but not for this release. */
export class DamagedDatabase extends StartupError {}

/** Reads a whole database without changing it, and throws unless this release can open it. */
export function inspectSqlite(path: string): Inspection {
  try {
    const inspection = readSqlite(path, (sqlite) => {
      const { applied, pending } = readSchema(sqlite);
      const saves =
        applied.length > 0 ? sqlite.prepare<[], number>('SELECT count(*) FROM "Save"').pluck().get() : undefined;
      return { saves, pending: pending.map(({ name }) => name) };
    });
    const damage = findDamage(path);
    if (damage) throw new Error(damage);
    return inspection;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new DamagedDatabase(`${path} is not a sound database (${(error as Error).message}).`);
  }
}

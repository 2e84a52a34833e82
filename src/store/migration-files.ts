import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { StartupError } from "../startup-error.ts";

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/** The migrations in a folder that a database still lacks, in order. */
export function pendingMigrations(folder: string, applied: readonly string[]): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) {
    throw new StartupError(
      `The database is from a newer release (it has migration ${unknown}). Upgrade vale-do-ipe; nothing was changed.`,
    );
  }
  return names
    .filter((name) => !applied.includes(name))
    .map((name) => {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

// Applies the committed SQL without Prisma's schema engine, and keeps its table as `prisma migrate` would.
import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { packagePath } from "../../package-root.ts";
import { StartupError } from "../../startup-error.ts";
import { type Migration, pendingMigrations } from "../migration-files.ts";
import { backUp } from "./backups.ts";
import { createPrivateFile, readSqlite } from "./file.ts";

const MIGRATIONS = packagePath("prisma", "migrations");

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

export interface MigrationState {
  readonly applied: readonly string[];
  readonly pending: readonly Migration[];
}

/** Throws for a database from a newer release, or from another program. */
export function readSchema(sqlite: Sqlite.Database, folder = MIGRATIONS): MigrationState {
  const names = (sql: string): string[] => sqlite.prepare<[], string>(sql).pluck().all();
  const tables = names("SELECT name FROM sqlite_master WHERE type = 'table'");
  if (tables.length > 0 && !(tables.includes("_prisma_migrations") && tables.includes("Save"))) {
    throw new StartupError(`${sqlite.name} is another program's database. Name another file; nothing was changed.`);
  }
  const applied =
    tables.length > 0 ? names("SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL") : [];
  return { applied, pending: pendingMigrations(folder, applied) };
}

function apply(sqlite: Sqlite.Database, { name, sql, checksum }: Migration): void {
  sqlite.exec(CREATE_HISTORY);
  sqlite.exec(sql);
  if (sqlite.prepare("PRAGMA foreign_key_check").get()) throw new Error(`migration ${name} would leave orphaned rows`);
  sqlite
    .prepare(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
       VALUES (:id, :checksum, :name, :now, :now, 1)`,
    )
    .run({ id: randomUUID(), checksum, name, now: Date.now() });
}

function applyAll(path: string, migrations: readonly Migration[]): void {
  const sqlite = new Sqlite(path);
  try {
    // Before BEGIN, where it would do nothing: with keys on, rebuilding a table cascades into every inventory.
    sqlite.pragma("foreign_keys = OFF");
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("secure_delete = ON");
    const applyEach = sqlite.transaction(() => {
      for (const migration of migrations) apply(sqlite, migration);
    });
    applyEach.immediate();
  } finally {
    sqlite.close();
  }
}

/** Backs the database up, then applies all that it lacks or nothing. Says whether the database is new. */
export function migrateSqlite(path: string, folder = MIGRATIONS): boolean {
  createPrivateFile(path);
  const { applied, pending } = inspectSchema(path, folder);
  if (pending.length === 0) return false;
  const backup = applied.length > 0 ? backUp(path, "before-upgrade") : undefined;
  try {
    applyAll(path, pending);
    return applied.length === 0;
  } catch (error) {
    // Nothing changed, and a bot that is restarted on each failure would fill the disk with copies.
    if (backup) rmSync(backup);
    throw error;
  }
}

function inspectSchema(path: string, folder: string): MigrationState {
  // A crash in the very first migration leaves a journal, which only a writer can roll back.
  if (existsSync(`${path}-journal`)) applyAll(path, []);
  return readSqlite(path, (sqlite) => readSchema(sqlite, folder));
}

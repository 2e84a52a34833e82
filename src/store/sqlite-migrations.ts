// Applies the committed SQL without Prisma's schema engine, and keeps its table as `prisma migrate` would.
import { randomUUID } from "node:crypto";
import Sqlite from "better-sqlite3";
import { packagePath } from "../package-root.ts";
import { type Migration, pendingMigrations } from "./migration-files.ts";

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

function appliedMigrations(sqlite: Sqlite.Database): string[] {
  if (!sqlite.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get()) return [];
  return sqlite
    .prepare<[], string>("SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL")
    .pluck()
    .all();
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

export function migrateSqlite(path: string, folder = packagePath("prisma", "migrations")): void {
  const sqlite = new Sqlite(path);
  try {
    // Before BEGIN, where it would do nothing: with keys on, rebuilding a table cascades into every inventory.
    sqlite.pragma("foreign_keys = OFF");
    for (const migration of pendingMigrations(folder, appliedMigrations(sqlite))) {
      sqlite.transaction(apply).immediate(sqlite, migration);
    }
  } finally {
    sqlite.close();
  }
}

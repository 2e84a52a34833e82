import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { migrateSqlite } from "../../src/store/sqlite/migrations.ts";

const IN_MEMORY = "/dev/shm";

/** A container's is often only 64 MB. */
function hasRoomInMemory() {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize > 2 ** 30;
}

/** A folder that is removed when the test ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "vale-do-ipe-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** In memory where it can be: every command waits for an fsync, and on a disk that is much of a flow's time. */
export function scratchSqliteUrl() {
  return `file:${join(scratchFolder(hasRoomInMemory() ? IN_MEMORY : tmpdir()), "game.db")}`;
}

/** The rows of one statement, run in the schema that a PostgreSQL URL names. */
export async function queryPostgres(url, sql, values) {
  const { withConnection } = await import("../../src/store/postgres/connection.ts");
  return withConnection(url, async (connection) => (await connection.query(sql, values)).rows);
}

/** A schema of its own in the database at `TEST_DATABASE_URL`, dropped when the test ends. */
export function scratchPostgresUrl() {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) throw new Error("This test needs TEST_DATABASE_URL. Run it with .ci/postgres.");
  const schema = `test_${randomBytes(8).toString("hex")}`;
  onTestFinished(() => queryPostgres(server, `DROP SCHEMA IF EXISTS ${schema} CASCADE`));
  const url = new URL(server);
  url.searchParams.set("schema", schema);
  return url.href;
}

let migrated: Buffer | undefined;

/** The migrations run once in a worker, and later tests get a copy. */
function migratedSqliteUrl() {
  const url = scratchSqliteUrl();
  const path = url.slice("file:".length);
  if (migrated) {
    writeFileSync(path, migrated, { mode: 0o600 });
  } else {
    migrateSqlite(path);
    migrated = readFileSync(path);
  }
  return url;
}

/** The `DATABASE_URL` of an empty database that lasts as long as the test: PostgreSQL if `TEST_DATABASE_URL` is set. */
export async function scratchDatabaseUrl() {
  return process.env.TEST_DATABASE_URL ? scratchPostgresUrl() : migratedSqliteUrl();
}

import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchSqliteUrl() {
  return `file:${join(scratchFolder(), "game.db")}`;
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

/** The `DATABASE_URL` of an empty database that lasts as long as the test: PostgreSQL if `TEST_DATABASE_URL` is set. */
export async function scratchDatabaseUrl() {
  return process.env.TEST_DATABASE_URL ? scratchPostgresUrl() : scratchSqliteUrl();
}

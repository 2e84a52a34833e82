// Applies the committed SQL without Prisma's schema engine, and keeps its table as `prisma migrate` would.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { packagePath } from "../../package-root.ts";
import { StartupError } from "../../startup-error.ts";
import { type Migration, pendingMigrations } from "../migration-files.ts";
import { schemaOf, withConnection } from "./connection.ts";

const MIGRATIONS = packagePath("prisma", "postgres", "migrations");

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY NOT NULL,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

const HAS_NO_HISTORY = "to_regclass('_prisma_migrations') IS NULL";

async function holds(connection: pg.Client, condition: string): Promise<boolean> {
  return (await connection.query(`SELECT 1 WHERE ${condition}`)).rowCount === 1;
}

/** Changes nothing. Refuses a database that this release cannot use. */
export async function missingMigrations(connection: pg.Client, folder = MIGRATIONS): Promise<Migration[]> {
  if (await holds(connection, "current_setting('server_encoding') <> 'UTF8'")) {
    throw new StartupError("The PostgreSQL database is not in UTF-8. Create one with createdb -E UTF8 -T template0.");
  }
  if (await holds(connection, HAS_NO_HISTORY)) return pendingMigrations(folder, []);
  const { rows } = await connection.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  const applied = rows.map(({ name }) => name);
  return pendingMigrations(folder, applied);
}

async function apply(connection: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  await connection.query(CREATE_HISTORY);
  await connection.query(sql);
  await connection.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}

/**
 * All or nothing: a failure closes the connection, which rolls back. Processes that start together take turns.
 * Says whether the database is new.
 */
export function migratePostgres(url: string, folder = MIGRATIONS): Promise<boolean> {
  return withConnection(url, async (connection) => {
    const schema = schemaOf(url);
    // Before BEGIN, so that the transaction sees what the previous holder made. Closing the connection releases it.
    await connection.query("SELECT pg_advisory_lock(hashtext('vale-do-ipe migrations'), hashtext($1))", [schema]);
    await connection.query("BEGIN");
    // Not IF NOT EXISTS, which needs the right to create a schema even when there is nothing to create.
    if (await holds(connection, "current_schema() IS NULL")) {
      await connection.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
    }
    const isNew = await holds(connection, HAS_NO_HISTORY);
    for (const migration of await missingMigrations(connection, folder)) await apply(connection, migration);
    await connection.query("COMMIT");
    return isNew;
  });
}

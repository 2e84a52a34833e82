import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import type * as Generated from "../../generated/prisma/client.ts";
import type { Driver } from "../database.ts";
import { connectionConfig, schemaOf, setUpSession, withConnection } from "./connection.ts";
import { migratePostgres, missingMigrations } from "./migrations.ts";

/** A server that vanishes sends no goodbye, and the system would wait a quarter of an hour for one. */
const LONGEST_SILENCE_MS = 30_000;

/** The longest that a timer can be set for. Prisma's default of 5 s would cut off a transfer. */
const NO_TIME_LIMIT = { maxWait: 2 ** 31 - 1, timeout: 2 ** 31 - 1 };

const READ_CONNECTIONS = 4;

// A wait for a lock holds up every write, so it is short and tried again. A process that freezes inside a
// transaction loses its locks. Compiling a plan to machine code takes longer than any of the game's queries.
const SESSION_SETTINGS = `
  SET lock_timeout = 500;
  SET idle_in_transaction_session_timeout = ${LONGEST_SILENCE_MS};
  SET jit = off`;

/** SQLSTATEs: a broken constraint, or a value that its column cannot hold. */
const REFUSED_ROW = /^2[23]/;
/** SQLSTATEs: a lost connection, a deadlock, a lock held too long, a server that is stopping, starting or full. */
const PASSING_TROUBLE = /^(08|40001|40P01|55P03|57P0|53300|25P03)/;
const LOST_CONNECTION_KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout"];
/** The `pg` package gives these no code. */
const LOST_CONNECTION_MESSAGE = /Connection terminated|is not queryable|EPIPE/;

/** The server may have committed before the answer was lost, so the work must not be run again. */
class UnconfirmedCommit extends Error {}

interface AdapterError {
  readonly cause?: { readonly kind?: string; readonly originalCode?: string };
}

function classify(error: unknown): ReturnType<Driver["classify"]> {
  if (error instanceof UnconfirmedCommit) return "other";
  // Prisma wraps the adapter's error for a query, but not for the start of a transaction.
  const failure = error as Error & AdapterError & { meta?: { driverAdapterError?: AdapterError } };
  const { kind = "", originalCode = "" } = (failure.meta?.driverAdapterError ?? failure).cause ?? {};
  if (REFUSED_ROW.test(originalCode)) return "constraint";
  const lost = LOST_CONNECTION_KINDS.includes(kind) || LOST_CONNECTION_MESSAGE.test(failure.message);
  return lost || PASSING_TROUBLE.test(originalCode) ? "busy" : "other";
}

function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(LONGEST_SILENCE_MS, () => socket.destroy());
}

function poolConfig(url: string, connections: number): pg.PoolConfig {
  return {
    ...connectionConfig(url),
    max: connections,
    // Statements that are sent together in a transaction share one round trip.
    pipeline: true,
    stream: impatientSocket,
    async onConnect(connection) {
      await setUpSession(connection, url);
      await connection.query(SESSION_SETTINGS);
    },
  };
}

const JSON_ROWS = "jsonb_array_elements($1::jsonb)";

/** The few statements that load and commit are prepared once. The rest, whose text varies, get the empty name. */
function preparedNames(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (!names.has(sql) && sql.includes(JSON_ROWS)) names.set(sql, `batch${names.size}`);
    return names.get(sql) ?? "";
  };
}

export async function openPostgres(url: string, onCreated?: () => void): Promise<Driver> {
  if (await migratePostgres(url)) onCreated?.();
  // It comes from the same schema as SQLite's client, whose types stand for both. The cast keeps its own unread.
  const { PrismaClient }: typeof Generated = await import("../../generated/prisma-postgres/client.ts" as string);
  const options = { schema: schemaOf(url), statementNameGenerator: preparedNames() };
  const connect = (connections: number): Generated.PrismaClient =>
    new PrismaClient({ adapter: new PrismaPg(poolConfig(url, connections), options), errorFormat: "minimal" });
  // Two pools, so that slow reads can never take the connection that commits and heartbeats need.
  const client = connect(1);
  const readers = connect(READ_CONNECTIONS);

  return {
    client,
    readers,
    dialect: {
      jsonRows: JSON_ROWS,
      jsonList: (pairs) => `COALESCE(json_agg(json_build_object(${pairs})), '[]')::text`,
      pipelines: true,
    },
    classify,
    runPrepared: (inside, sql, jsonRows) => inside.$executeRawUnsafe(sql, jsonRows),
    // Prisma's own transaction holds one connection. After a BEGIN sent by hand, the pool would replace a dropped
    // connection unseen, and the remaining statements would each commit alone.
    async transaction(work) {
      let committing = false;
      try {
        return await client.$transaction(async (inside) => {
          const result = await work(inside);
          committing = true;
          return result;
        }, NO_TIME_LIMIT);
      } catch (error) {
        throw committing ? new UnconfirmedCommit("PostgreSQL did not confirm the commit", { cause: error }) : error;
      }
    },
    async close() {
      await Promise.all([client.$disconnect(), readers.$disconnect()]);
    },
  };
}

/** Connects and names the migrations that the next start would apply. It changes nothing. */
export async function inspectPostgres(url: string): Promise<{ pending: string[] }> {
  const missing = await withConnection(url, missingMigrations);
  return { pending: missing.map(({ name }) => name) };
}

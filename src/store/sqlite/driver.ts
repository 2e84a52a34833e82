import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type Sqlite from "better-sqlite3";
import { PrismaClient } from "../../generated/prisma/client.ts";
import { StartupError } from "../../startup-error.ts";
import type { Driver } from "../database.ts";
import { lockAgainstOtherBots } from "./lock.ts";
import { LostDatabase, refuseIfLost, rescue, watchFiles } from "./loss.ts";
import { migrateSqlite } from "./migrations.ts";

/** SQLite waits for a lock with the whole process frozen, so it waits briefly and the queue tries again. */
const BUSY_TIMEOUT_MS = 20;

// Set on every connect: a reopened WAL database silently falls back to synchronous=NORMAL.
const PRAGMAS = [
  "journal_mode = WAL",
  "synchronous = FULL",
  "foreign_keys = ON",
  // Four times the default: a page that is written again and again is then copied out of the log less often.
  "wal_autocheckpoint = 4000",
  // Erased rows are overwritten, where by default they stay readable in free pages.
  "secure_delete = ON",
  // The log grows while a backup reads. This cuts it back to 16 MiB, and old pages with it.
  "journal_size_limit = 16777216",
];

function classify(error: unknown): ReturnType<Driver["classify"]> {
  if (error instanceof LostDatabase) return "damaged";
  const failure = error as { code?: string; meta?: { driverAdapterError?: { cause?: { originalCode?: string } } } };
  const code = failure.meta?.driverAdapterError?.cause?.originalCode ?? String(failure.code);
  if (code.startsWith("SQLITE_BUSY")) return "busy";
  if (code.startsWith("SQLITE_CORRUPT") || code === "SQLITE_NOTADB") return "damaged";
  return code.startsWith("SQLITE_CONSTRAINT") ? "constraint" : "other";
}

function prepareFile(path: string, onCreated?: () => void): () => void {
  let unlock: (() => void) | undefined;
  try {
    unlock = lockAgainstOtherBots(path);
    refuseIfLost(path);
    if (migrateSqlite(path)) onCreated?.();
    return unlock;
  } catch (error) {
    unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `Cannot open the database ${path} (DATABASE_URL): ${(error as Error).message}. Run "vale-do-ipe doctor".`,
    );
  }
}

/** Prisma prepares a statement anew at each call. Those of every commit are kept, on Prisma's own connection. */
class Adapter extends PrismaBetterSqlite3 {
  #connection: Sqlite.Database | undefined;
  readonly #statements = new Map<string, Sqlite.Statement>();

  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const connected = await super.connect();
    this.#connection = Reflect.get(connected, "client");
    return connected;
  }

  run(sql: string, ...parameters: string[]): number {
    const statement = this.#statements.get(sql) ?? (this.#connection as Sqlite.Database).prepare(sql);
    this.#statements.set(sql, statement);
    return statement.run(...parameters).changes;
  }
}

export async function openSqlite(path: string, onCreated?: () => void): Promise<Driver> {
  const unlock = prepareFile(path, onCreated);
  const adapter = new Adapter({ url: path, timeout: BUSY_TIMEOUT_MS });
  // Any other format of errors captures a stack for every query.
  const client = new PrismaClient({ adapter, errorFormat: "minimal" });
  for (const pragma of PRAGMAS) await client.$queryRawUnsafe(`PRAGMA ${pragma}`);
  // The first read creates the log.
  await client.$queryRawUnsafe("PRAGMA schema_version");
  const areFilesInPlace = watchFiles(path);
  let loss: LostDatabase | undefined;

  return {
    client,
    dialect: {
      jsonRows: "jsonb_each(?)",
      jsonList: (pairs) => `json_group_array(json_object(${pairs}))`,
      pipelines: false,
    },
    classify,
    runPrepared: async (_, sql, jsonRows) => adapter.run(sql, jsonRows),
    checkpoint: () => client.$queryRawUnsafe("PRAGMA wal_checkpoint(PASSIVE)"),
    // By hand, because one failed COMMIT wedges Prisma's own `$transaction` until a reconnect.
    async transaction(work) {
      if (!loss && !areFilesInPlace()) loss = await rescue(client, path);
      if (loss) throw loss;
      adapter.run("BEGIN IMMEDIATE");
      try {
        const result = await work(client);
        adapter.run("COMMIT");
        return result;
      } catch (error) {
        // A full disk has rolled back already, and then this fails in turn.
        await client.$executeRawUnsafe("ROLLBACK").catch(() => undefined);
        throw error;
      }
    },
    async close() {
      await client.$disconnect();
      unlock();
    },
  };
}

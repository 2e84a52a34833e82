import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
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
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: { originalCode?: string } } } };
  const code = meta?.driverAdapterError?.cause?.originalCode ?? "";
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

export async function openSqlite(path: string, onCreated?: () => void): Promise<Driver> {
  const unlock = prepareFile(path, onCreated);
  const adapter = new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT_MS });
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
    checkpoint: () => client.$queryRawUnsafe("PRAGMA wal_checkpoint(PASSIVE)"),
    // By hand, because one failed COMMIT wedges Prisma's own `$transaction` until a reconnect.
    async transaction(work) {
      if (!loss && !areFilesInPlace()) loss = await rescue(client, path);
      if (loss) throw loss;
      await client.$executeRawUnsafe("BEGIN IMMEDIATE");
      try {
        const result = await work(client);
        await client.$executeRawUnsafe("COMMIT");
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

// Copies a SQLite game into PostgreSQL, in one transaction that commits only once every save has been read back.
import { isDeepStrictEqual } from "node:util";
import Sqlite from "better-sqlite3";
import { Prisma } from "../../generated/prisma/client.ts";
import { StartupError } from "../../startup-error.ts";
import type { Client } from "../database.ts";
import { saveFrom, WHOLE_SAVE } from "../load.ts";
import { sqlitePathOf } from "../open.ts";
import { openSqlite } from "../sqlite/driver.ts";
import { openPostgres } from "./driver.ts";

/** In the schema's order, which has parents first. */
const TABLES = Object.values(Prisma.ModelName);
const CHARACTERS_AT_A_TIME = 500_000;
const SAVES_AT_A_TIME = 200;
/** A running bot writes a heartbeat every second. */
const RECENT_HEARTBEAT_MS = 10_000;

/** Told of the rows copied from each table, and then of the saves checked, as the table "verify". */
type Progress = (table: string, done: number, total: number) => void;

interface TransferOptions {
  /** A SQLite file, as a path or a `file:` URL. */
  readonly from: string;
  /** A `postgresql://` URL. */
  readonly to: string;
  readonly onProgress?: Progress;
}

function openGameFile(path: string): Sqlite.Database {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path, { fileMustExist: true });
    file.prepare('SELECT 1 FROM "Save", "_prisma_migrations"');
    return file;
  } catch (error) {
    file?.close();
    throw new StartupError(`There is no game to transfer at ${path} (${(error as Error).message}). Check the path.`);
  }
}

async function claimEmpty(target: Client): Promise<void> {
  await target.$executeRawUnsafe(`LOCK TABLE ${TABLES.map((table) => `"${table}"`).join(", ")} IN EXCLUSIVE MODE`);
  for (const table of TABLES.filter((name) => name !== "Heartbeat")) {
    const rows = await target.$queryRawUnsafe<unknown[]>(`SELECT 1 AS one FROM "${table}" LIMIT 1`);
    if (rows.length > 0) {
      throw new StartupError(`The PostgreSQL database already has data (in ${table}). Transfer into an empty one.`);
    }
  }
  if (await target.heartbeat.findFirst({ where: { at: { gt: Date.now() - RECENT_HEARTBEAT_MS } } })) {
    throw new StartupError("A bot is running on the PostgreSQL database. Stop it, wait 10 seconds, and try again.");
  }
  // Left by a trial start, they would pass for time in which the copied clocks were being served.
  await target.heartbeat.deleteMany();
}

/** A table's rows as JSON, in groups of bounded size. */
function* rowGroups(file: Sqlite.Database, table: string): Generator<string[]> {
  let group: string[] = [];
  let characters = 0;
  for (const row of file.prepare(`SELECT * FROM "${table}"`).iterate()) {
    const json = JSON.stringify(row);
    group.push(json);
    characters += json.length;
    if (characters < CHARACTERS_AT_A_TIME) continue;
    yield group;
    group = [];
    characters = 0;
  }
  if (group.length > 0) yield group;
}

async function copyTable(file: Sqlite.Database, target: Client, table: string, onProgress: Progress): Promise<void> {
  const total = Number(file.prepare(`SELECT count(*) FROM "${table}"`).pluck().get());
  const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::json)`;
  let done = 0;
  onProgress(table, done, total);
  for (const group of rowGroups(file, table)) {
    done += await target.$executeRawUnsafe(insert, `[${group.join()}]`);
    onProgress(table, done, total);
  }
  if (done !== total) throw new Error(`${done} of the ${total} rows of ${table} arrived`);
  // Without statistics, the queries that follow may read whole tables.
  await target.$executeRawUnsafe(`ANALYZE "${table}"`);
}

/** As the game would load them, with their owners. Saves that are reset count too, since they can be brought back. */
async function savesAfter(client: Client, id: bigint): Promise<{ id: bigint }[]> {
  const rows = await client.save.findMany({
    where: { id: { gt: id } },
    include: { ...WHOLE_SAVE, account: true },
    orderBy: { id: "asc" },
    take: SAVES_AT_A_TIME,
  });
  return rows.map((row) => {
    const { id, account, shardKey, dueAt, resetId } = row;
    return { ...saveFrom(row), id, account, shardKey, dueAt, resetId };
  });
}

async function verifySaves(source: Client, target: Client, onProgress: Progress): Promise<number> {
  const total = await source.save.count();
  let done = 0;
  let lastId = -1n;
  for (;;) {
    onProgress("verify", done, total);
    const [originals, copies] = await Promise.all([savesAfter(source, lastId), savesAfter(target, lastId)]);
    if (originals.length === 0) return done;
    for (const [index, original] of originals.entries()) {
      if (!isDeepStrictEqual(original, copies[index])) throw new Error(`save ${original.id} read back differently`);
      lastId = original.id;
    }
    done += originals.length;
  }
}

function explain(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const cause = (error as Error).message.trim().split("\n").at(-1);
  return new StartupError(`The transfer failed: ${cause}. The SQLite game is intact, and it is safe to try again.`);
}

export async function transfer({
  from,
  to,
  onProgress = () => undefined,
}: TransferOptions): Promise<{ saves: number }> {
  const path = sqlitePathOf(from);
  const file = openGameFile(path);
  const opened: { close(): unknown }[] = [file];
  try {
    // Opened as a bot would open it, which refuses a running bot and keeps one from starting.
    const source = await openSqlite(path);
    opened.push(source);
    const postgres = await openPostgres(to);
    opened.push(postgres);
    return await postgres.transaction(async (target) => {
      await claimEmpty(target);
      // The tallies are copied with the rest, so the trigger must not count the scores again.
      await target.$executeRaw`ALTER TABLE "Score" DISABLE TRIGGER USER`;
      for (const table of TABLES) await copyTable(file, target, table, onProgress);
      await target.$executeRaw`ALTER TABLE "Score" ENABLE TRIGGER USER`;
      return { saves: await verifySaves(source.client, target, onProgress) };
    });
  } catch (error) {
    throw explain(error);
  } finally {
    for (const each of opened) await each.close();
  }
}

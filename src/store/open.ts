import { resolve } from "node:path";
import { Database, type Driver } from "./database.ts";
import { parseStoredPacks } from "./pack-upgrade.ts";
import { openSqlite } from "./sqlite/driver.ts";

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}

export function sqlitePathOf(url: string): string {
  return resolve(url.replace(/^file:/, ""));
}

async function openDriver(url: string, onCreated?: () => void): Promise<Driver> {
  if (!isPostgresUrl(url)) return openSqlite(sqlitePathOf(url), onCreated);
  const { openPostgres } = await import("./postgres/driver.ts");
  return openPostgres(url, onCreated);
}

/** Opens the database that a `DATABASE_URL` names, and brings it up to this release's schema. */
export async function openDatabase(url: string, onCreated?: () => void): Promise<Database> {
  const database = new Database(await openDriver(url, onCreated));
  await parseStoredPacks(database);
  return database;
}

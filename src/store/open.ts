import { resolve } from "node:path";
import { Database } from "./database.ts";
import { openSqlite } from "./sqlite/driver.ts";

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}

export function sqlitePathOf(url: string): string {
  return resolve(url.replace(/^file:/, ""));
}

/** Opens the database that a `DATABASE_URL` names, and brings it up to this release's schema. */
export async function openDatabase(url: string, onCreated?: () => void): Promise<Database> {
  if (!isPostgresUrl(url)) return new Database(await openSqlite(sqlitePathOf(url), onCreated));
  const { openPostgres } = await import("./postgres/driver.ts");
  return new Database(await openPostgres(url, onCreated));
}

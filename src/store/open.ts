import { resolve } from "node:path";
import { Database } from "./database.ts";
import { openSqlite } from "./sqlite.ts";

/** Opens the database that a `DATABASE_URL` names, and brings it up to this release's schema. */
export async function openDatabase(url: string): Promise<Database> {
  return new Database(await openSqlite(resolve(url.replace(/^file:/, ""))));
}

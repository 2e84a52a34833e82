// Reads a whole table beside a running bot, without its lock and without changing anything.
import type { Prisma } from "../generated/prisma/client.ts";
import { isPostgresUrl, sqlitePathOf } from "./open.ts";
import { readSqlite } from "./sqlite/file.ts";

const ROWS_AT_A_TIME = 1000;

export async function scanTable<Row>(url: string, table: Prisma.ModelName, see: (row: Row) => void): Promise<void> {
  const select = `SELECT * FROM "${table}"`;
  if (!isPostgresUrl(url)) {
    return readSqlite(sqlitePathOf(url), (sqlite) => {
      if (!sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(table)) return;
      for (const row of sqlite.prepare<[], Row>(select).iterate()) see(row);
    });
  }
  const { withConnection } = await import("./postgres/connection.ts");
  await withConnection(url, async (connection) => {
    const found = await connection.query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [`"${table}"`]);
    if (found.rowCount === 0) return;
    await connection.query(`BEGIN READ ONLY; DECLARE scan CURSOR FOR ${select}`);
    for (;;) {
      const { rows } = await connection.query(`FETCH ${ROWS_AT_A_TIME} FROM scan`);
      if (rows.length === 0) return;
      for (const row of rows) see(row);
    }
  });
}

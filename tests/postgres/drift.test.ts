import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase, sqlitePathOf } from "../../src/store/open.ts";
import { withConnection } from "../../src/store/postgres/connection.ts";
import { transfer } from "../../src/store/postgres/transfer.ts";
import { queryPostgres, scratchPostgresUrl, scratchSqliteUrl } from "../support/database.ts";
import { beginCampaigns, playOn } from "./games.ts";
import { postgresShape, schemaShape, sqliteShape, sqliteTables } from "./shapes.ts";

/** Both databases, migrated, with the same saves at every season and hour. */
async function bothDatabases(saves = 0) {
  const [from, to] = [scratchSqliteUrl(), scratchPostgresUrl()];
  const database = await openDatabase(from);
  await beginCampaigns(playOn(database), saves, ({ save }, number) => {
    Object.assign(save, { day: 1 + number * 3, minute: 1620 - number * 13 });
  });
  await database.write((client) => client.save.updateMany({ where: { userId: "5" }, data: { resetId: 1 } }));
  await database.close();
  await transfer({ from, to });
  const sqlite = new Sqlite(sqlitePathOf(from));
  onTestFinished(() => void sqlite.close());
  return { sqlite, postgres: to };
}

test("the columns, keys and indexes of both databases are the schema's", async () => {
  const { sqlite, postgres } = await bothDatabases();
  const expected = schemaShape("prisma/schema.prisma");
  expect(expected).toContain("Save.dueAt BIGINT");
  expect(sqliteShape(sqlite)).toEqual(expected);
  expect(await withConnection(postgres, postgresShape)).toEqual(expected);
});

test("both databases have the same CHECKs", async () => {
  const { sqlite, postgres } = await bothDatabases();
  const checksIn = async (connection, schema) => {
    const { rows } = await connection.query(
      `SELECT relname || ' ' || pg_get_constraintdef(pg_constraint.oid) AS line
       FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid WHERE contype = 'c' AND connamespace = ${schema}`,
    );
    return rows.map(({ line }) => line).sort();
  };
  // SQLite's go on temporary copies of the tables, so that PostgreSQL spells both sets its own way.
  const [own, sqlites] = await withConnection(postgres, async (connection) => {
    for (const { name, sql } of sqliteTables(sqlite)) {
      await connection.query(`CREATE TEMPORARY TABLE "${name}" (LIKE "${name}")`);
      for (const [check] of sql.matchAll(/CHECK\s*\((?:[^()]|\([^()]*\))*\)/gi)) {
        await connection.query(`ALTER TABLE pg_temp."${name}" ADD ${check}`);
      }
    }
    return [
      await checksIn(connection, "current_schema()::regnamespace"),
      await checksIn(connection, "pg_my_temp_schema()"),
    ];
  });
  expect(own).toContain("Save CHECK ((day >= 1))");
  expect(own).toEqual(sqlites);
});

test("both databases have the same views, which show the same rows", async () => {
  const { sqlite, postgres } = await bothDatabases(97);
  const views = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY 1").pluck().all();
  const others = await queryPostgres(postgres, "SELECT viewname FROM pg_views WHERE schemaname = current_schema()");
  expect(others.map(({ viewname }) => viewname).sort()).toEqual(views);

  const lines = (rows) => rows.map((row) => Object.entries(row).join(" ")).sort();
  for (const view of views) {
    const expected = lines(sqlite.prepare(`SELECT * FROM ${view}`).all());
    expect(expected, view).not.toEqual([]);
    expect(lines(await queryPostgres(postgres, `SELECT * FROM ${view}`))).toEqual(expected);
  }
});

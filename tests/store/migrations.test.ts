import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-root.ts";
import { openDatabase } from "../../src/store/open.ts";
import { listBackups } from "../../src/store/sqlite/backups.ts";
import { migrateSqlite } from "../../src/store/sqlite/migrations.ts";
import {
  contentsOf,
  execute,
  expectDealingsUpgraded,
  FIRST_DEALINGS,
  FIRST_SCORES,
  firstBoardIn,
  fixtureDatabase,
  fixtureWitnesses,
  MIGRATIONS,
  query,
  VERSIONS,
} from "../fixtures/fixture.ts";
import { scratchFolder } from "../support/database.ts";

/** The committed migrations, and these after them. */
function releaseWith(...migrations) {
  const folder = join(scratchFolder(), "migrations");
  cpSync(MIGRATIONS, folder, { recursive: true });
  for (const [index, sql] of migrations.entries()) {
    mkdirSync(join(folder, `9999_next_${index}`));
    writeFileSync(join(folder, `9999_next_${index}`, "migration.sql"), sql);
  }
  return folder;
}

/** The oldest database there is, after every migration. */
function upgraded() {
  const path = fixtureDatabase({ version: VERSIONS[0] });
  migrateSqlite(path);
  return path;
}

test("rebuilding the table of saves, as Prisma does, keeps every inventory, and is backed up first", () => {
  const path = fixtureDatabase();
  const before = contentsOf(path);
  const [{ sql }] = query(path, "SELECT sql FROM sqlite_master WHERE name = 'Save'");
  const rebuild = `
    PRAGMA foreign_keys = OFF;
    DROP VIEW player_status; DROP VIEW player_inventory;
    ${sql.replace('"Save"', '"new_Save"')};
    INSERT INTO "new_Save" SELECT * FROM "Save";
    DROP TABLE "Save";
    ALTER TABLE "new_Save" RENAME TO "Save";
    PRAGMA foreign_keys = ON;`;
  const release = releaseWith(rebuild);
  migrateSqlite(path, release);
  migrateSqlite(path, release);

  expect(contentsOf(path)).toEqual(before);
  const [backup, ...others] = listBackups(path);
  expect([backup.reason, others]).toEqual(["before-upgrade", []]);
  expect(contentsOf(backup.path)).toEqual(before);
  expect(query(backup.path, "SELECT * FROM _prisma_migrations")).toHaveLength(VERSIONS.length);
});

test.each([
  ["fails", "SELECT * FROM nowhere", /no such table/],
  ["orphans rows", 'DELETE FROM "Save"', /orphaned/],
])("when one migration %s, none is applied", (_, sql, cause) => {
  const path = fixtureDatabase();
  const before = contentsOf(path);
  expect(() => migrateSqlite(path, releaseWith('UPDATE "Save" SET "gold" = 0', sql))).toThrow(cause);
  expect(contentsOf(path)).toEqual(before);
  expect(listBackups(path)).toEqual([]);
});

test("no migration runs if the backup cannot be made", () => {
  const path = fixtureDatabase();
  const before = contentsOf(path);
  writeFileSync(join(path, "..", "backups"), "a file in the folder's place");
  expect(() => migrateSqlite(path, releaseWith('UPDATE "Save" SET "gold" = 0'))).toThrow(/Could not copy/);
  expect(contentsOf(path)).toEqual(before);
});

test("a crash in the first migration does not stop the next start", () => {
  const [crashing, path] = ["crashing.db", "game.db"].map((name) => join(scratchFolder(), name));
  const sqlite = new Sqlite(crashing);
  sqlite.exec("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half (x); INSERT INTO half VALUES (zeroblob(1000000))");
  for (const suffix of ["", "-journal"]) copyFileSync(crashing + suffix, path + suffix);
  sqlite.close();

  migrateSqlite(path);
  expect(contentsOf(path).Save).toEqual([]);
  expect(contentsOf(path)).not.toHaveProperty("half");
});

test.each([
  ["Save", "day", 0],
  ["Save", "minute", 359],
  ["Save", "pace", 0],
  ["Save", "speed", 0],
  ["Save", "energy", 0],
  ["Save", "energy", 101],
  ["Save", "gold", -1],
  ["Save", "gold", 1_000_000_000],
  ["Save", "earned", -1],
  ["Skill", "points", -1],
  ["Holding", "count", 0],
  ["Holding", "count", 1_000_000],
  ["Planting", "plot", -1],
  ["Planting", "harvestDay", 0],
  ["Planting", "waterings", -1],
  ["Planting", "fertiliser", -1],
  ["Listing", "count", 0],
  ["Listing", "unitPrice", 0],
])("after all migrations, a CHECK still keeps %s.%s from being %d", (table, column, value) => {
  const path = upgraded();
  execute(
    path,
    `INSERT INTO "Listing" ("saveId", "number", "guildId", "world", "item", "count", "unitPrice")
     SELECT "id", 999999, "guildId", "world", 'pao', 1, 1 FROM "Save"`,
  );
  expect(() => execute(path, `UPDATE "${table}" SET "${column}" = ${value}`)).toThrow(
    `CHECK constraint failed: ${column}`,
  );
});

test("the SQL has the tables, columns and indexes of schema.prisma", () => {
  const TYPES = { String: "TEXT", Int: "INTEGER", BigInt: "BIGINT", Float: "REAL" };
  const path = upgraded();
  const schema = readFileSync(packagePath("prisma", "schema.prisma"), "utf8");
  const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)];
  const names = (sql) => query(path, sql).map(({ name }) => name);
  expect([...Object.keys(contentsOf(path)), "Heartbeat"].sort()).toEqual(models.map(([, name]) => name).sort());

  for (const [, table, body] of models) {
    const fields = [...body.matchAll(/^ +(\w+) +(String|Int|BigInt|Float)(\??)/gm)];
    expect(query(path, `SELECT name, type, "notnull" FROM pragma_table_info('${table}') ORDER BY name`)).toEqual(
      fields
        .map(([, name, type, optional]) => ({ name, type: TYPES[type], notnull: optional ? 0 : 1 }))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
    const key = /@@id\(\[(.*)\]\)/.exec(body) ?? /(\w+) +\w+ +@id/.exec(body);
    expect(names(`SELECT name FROM pragma_table_info('${table}') WHERE pk ORDER BY pk`)).toEqual(key[1].split(", "));
    const indexes = names(`SELECT name FROM pragma_index_list('${table}') WHERE origin = 'c'`).map((index) =>
      names(`SELECT name FROM pragma_index_info('${index}')`).join(", "),
    );
    expect(indexes.sort()).toEqual([...body.matchAll(/@@index\(\[(.*?)\]/g)].map(([, columns]) => columns).sort());
  }
});

test("a new database has the schema of an upgraded one, so no migration was edited after its fixture", () => {
  const fresh = join(scratchFolder(), "game.db");
  migrateSqlite(fresh);
  const schema = "SELECT name, sql FROM sqlite_master ORDER BY name";
  expect(query(fresh, schema)).toEqual(query(upgraded(), schema));
});

test("the views show what the players exported", () => {
  const path = upgraded();
  for (const { id, exported } of fixtureWitnesses(VERSIONS[0]).players) {
    const { name, world, region, place, year, season, day, time, energy, gold, inventory } = exported;
    expect(query(path, `SELECT * FROM player_status WHERE user_id = '${id}'`)).toMatchObject([
      { name, world, region, place, year, season, day, time, energy, gold },
    ]);
    const stacks = query(path, `SELECT item, count FROM player_inventory WHERE user_id = '${id}'`);
    expect(Object.fromEntries(stacks.map(({ item, count }) => [item, count]))).toEqual(inventory);
  }
});

test("scores from the first schema are ranked and tallied, but for the reset ones", async () => {
  const path = fixtureDatabase({ version: VERSIONS[0] });
  execute(path, FIRST_SCORES);
  const database = await openDatabase(`file:${path}`);
  onTestFinished(() => database.close());
  expect(await firstBoardIn(database)).toEqual({ sum: 30, count: 2, lines: ["2: 20", "1: 10"] });
});

test("an upgrade takes other players' names out of notices, and keeps a met goal", async () => {
  const path = fixtureDatabase({ version: VERSIONS[0] });
  execute(path, FIRST_SCORES + FIRST_DEALINGS);
  const database = await openDatabase(`file:${path}`);
  onTestFinished(() => database.close());
  await expectDealingsUpgraded(database);
});

test("the pragmas hold after reopening", async () => {
  const url = `file:${join(scratchFolder(), "game.db")}`;
  await (await openDatabase(url)).close();
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  const [pragmas] = await database.read((client) =>
    client.$queryRawUnsafe(
      "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_secure_delete",
    ),
  );
  const FULL = "2";
  expect(Object.values(pragmas).map(String)).toEqual(["wal", FULL, "1", "1"]);
});

test("what is deleted is gone from the file", async () => {
  const path = fixtureDatabase();
  const [{ id }] = fixtureWitnesses(VERSIONS.at(-1)).players;
  execute(path, `PRAGMA secure_delete = ON; UPDATE "Save" SET "name" = 'Forget Me' WHERE "userId" = '${id}'`);
  expect(readFileSync(path).includes("Forget Me")).toBe(true);

  const database = await openDatabase(`file:${path}`);
  await database.write((client) => client.account.deleteMany({ where: { userId: id } }));
  await database.close();
  expect(readFileSync(path).includes("Forget Me")).toBe(false);
  expect(existsSync(`${path}-wal`)).toBe(false);
});

test("a database from a newer release is refused untouched, even one that crashed", async () => {
  const newer = fixtureDatabase();
  const running = new Sqlite(newer);
  running.exec(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999_x', 1)`,
  );
  const crashed = join(scratchFolder(), "game.db");
  for (const suffix of ["", "-wal"]) copyFileSync(newer + suffix, crashed + suffix);
  running.close();

  for (const files of [[newer], [crashed, `${crashed}-wal`]]) {
    const bytes = () => files.map((file) => readFileSync(file, "hex"));
    const before = bytes();
    await expect(openDatabase(`file:${files[0]}`)).rejects.toThrow(/newer release.*9999_x/);
    expect(bytes()).toEqual(before);
  }
});

test("another program's database is refused untouched", async () => {
  const path = join(scratchFolder(), "other.db");
  execute(path, "CREATE TABLE recipes (name)");
  const before = readFileSync(path);
  await expect(openDatabase(`file:${path}`)).rejects.toThrow(/another program's/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

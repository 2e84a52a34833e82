import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/open.ts";
import { schemaOf } from "../../src/store/postgres/connection.ts";
import { inspectPostgres } from "../../src/store/postgres/driver.ts";
import { migratePostgres } from "../../src/store/postgres/migrations.ts";
import { expectDealingsUpgraded, FIRST_DEALINGS, FIRST_SCORES, firstBoardIn, VERSIONS } from "../fixtures/fixture.ts";
import { queryPostgres, scratchFolder, scratchPostgresUrl } from "../support/database.ts";
import { openForTest } from "./games.ts";

const FOLDER = "prisma/postgres/migrations";
const namesIn = (folder) => readdirSync(folder).filter((name) => !name.endsWith(".toml"));

const history = async (url) =>
  (await queryPostgres(url, "SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1")).map(
    ({ name }) => name,
  );

function laterRelease(sql) {
  const folder = scratchFolder();
  cpSync(FOLDER, folder, { recursive: true });
  mkdirSync(join(folder, "99990101000000_later"));
  writeFileSync(join(folder, "99990101000000_later", "migration.sql"), sql);
  return folder;
}

test("each migration is written for both databases", () => {
  expect(namesIn(FOLDER)).toEqual(namesIn("prisma/migrations"));
});

test("processes that start together apply each migration once", async () => {
  const url = scratchPostgresUrl();
  await Promise.all(Array.from({ length: 5 }, () => migratePostgres(url)));
  expect(await history(url)).toEqual(namesIn(FOLDER));
});

test("inspecting names what is pending, and changes nothing", async () => {
  const url = scratchPostgresUrl();
  expect(await inspectPostgres(url)).toEqual({ pending: namesIn(FOLDER) });
  expect(await queryPostgres(url, "SELECT 1 FROM pg_namespace WHERE nspname = $1", [schemaOf(url)])).toEqual([]);
  await migratePostgres(url);
  expect(await inspectPostgres(url)).toEqual({ pending: [] });
});

test("a migration that fails halfway leaves no trace", async () => {
  const url = scratchPostgresUrl();
  await migratePostgres(url);
  await expect(migratePostgres(url, laterRelease('DROP TABLE "Pack"; SELECT 1 / 0'))).rejects.toThrow(/by zero/);
  expect(await queryPostgres(url, 'SELECT * FROM "Pack"')).toEqual([]);
  expect(await history(url)).toEqual(namesIn(FOLDER));
});

test("scores from the first schema are ranked and tallied, but for the reset ones", async () => {
  const [url, firstRelease] = [scratchPostgresUrl(), scratchFolder()];
  cpSync(join(FOLDER, VERSIONS[0]), join(firstRelease, VERSIONS[0]), { recursive: true });
  await migratePostgres(url, firstRelease);
  await queryPostgres(url, FIRST_SCORES + FIRST_DEALINGS);
  const database = await openForTest(url);
  expect(await firstBoardIn(database)).toEqual({ sum: 30, count: 2, lines: ["2: 20", "1: 10"] });
  await expectDealingsUpgraded(database);
});

test("a database from a newer release is refused", async () => {
  const url = scratchPostgresUrl();
  await migratePostgres(url, laterRelease('ALTER TABLE "Save" ADD "mood" TEXT'));
  await expect(openDatabase(url)).rejects.toThrow(/newer release/);
  await expect(inspectPostgres(url)).rejects.toThrow(/newer release/);
});

/** The URL of a new database that belongs to a user with no other rights. */
async function ownDatabase(encoding) {
  const server = scratchPostgresUrl();
  const name = schemaOf(server);
  await queryPostgres(server, `CREATE USER ${name} PASSWORD 'p@ss/w?rd'`);
  await queryPostgres(
    server,
    `CREATE DATABASE ${name} OWNER ${name} ENCODING ${encoding} LOCALE 'C' TEMPLATE template0`,
  );
  onTestFinished(async () => {
    await queryPostgres(server, `DROP DATABASE ${name}`);
    await queryPostgres(server, `DROP USER ${name}`);
  });
  return `postgres://${name}:${encodeURIComponent("p@ss/w?rd")}@${new URL(server).host}/${name}`;
}

test("owning the database is enough, and the tables go in its public schema", async () => {
  const database = await openDatabase(await ownDatabase("UTF8"));
  onTestFinished(() => database.close());
  expect(await database.read((client) => client.save.count())).toBe(0);
  expect(await database.read((client) => client.$queryRaw`SELECT * FROM public.player_status`)).toEqual([]);
});

test("a database that could not hold every name is refused", async () => {
  await expect(openDatabase(await ownDatabase("LATIN1"))).rejects.toThrow(/not in UTF-8/);
});

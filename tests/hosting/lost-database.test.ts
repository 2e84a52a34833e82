import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkDatabase } from "../../src/hosting/checks/database.ts";
import { StorageFailure } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { backUp, backupFolder, listBackups } from "../../src/store/sqlite/backups.ts";
import { readSqlite } from "../../src/store/sqlite/file.ts";
import { restoreSqlite } from "../../src/store/sqlite/restore.ts";
import { connectedMachine } from "../cli/command.ts";
import { contentsOf, fixtureDatabase } from "../fixtures/fixture.ts";
import { scratchFolder } from "../support/database.ts";

const addServer = (guildId) => (client) => client.server.create({ data: { guildId, settings: "{}" } });

async function running(path = join(scratchFolder(), "data", "game.db")) {
  const database = await openDatabase(`file:${path}`);
  onTestFinished(() => database.close());
  return { path, database };
}

function replace(path) {
  copyFileSync(fixtureDatabase(), `${path}.new`);
  renameSync(`${path}.new`, path);
}

function wreckTable(path, table) {
  const page = readSqlite(path, (sqlite) =>
    sqlite.prepare("SELECT rootpage FROM sqlite_master WHERE name = ?").pluck().get(table),
  );
  writeFileSync(path, readFileSync(path).fill(7, (page - 1) * 4096, page * 4096));
}

test.each([
  ["the file is deleted", (path) => rmSync(path)],
  ["its log is deleted", (path) => rmSync(`${path}-wal`)],
  ["its folder is deleted", (path) => rmSync(dirname(path), { recursive: true })],
  ["the file is replaced", replace],
])("when %s, the next write fails, and all that was confirmed can be restored", async (_, lose) => {
  const { path, database } = await running();
  await database.write(addServer("confirmed"));
  lose(path);
  for (const guildId of ["late", "later"]) {
    const failure = await database.write(addServer(guildId)).catch((error) => error);
    expect(failure).toBeInstanceOf(StorageFailure);
    expect(failure.cause.message).toMatch(/restore ".*-rescued\.db"/);
  }
  expect(database.isDamaged).toBe(true);
  await database.close();

  expect(listBackups(path)).toHaveLength(1);
  restoreSqlite(listBackups(path)[0].path, path);
  expect(contentsOf(path).Server.map(({ guildId }) => guildId)).toEqual(["confirmed"]);
});

test("a file that is emptied takes no more writes, and is not backed up", async () => {
  const { path, database } = await running();
  truncateSync(path);
  await expect(database.write(addServer("1"))).rejects.toThrow(StorageFailure);
  expect(() => backUp(path, "scheduled")).toThrow(/missing or empty/);
});

test.each([
  ["missing", rmSync],
  ["empty", truncateSync],
])("a database that is %s beside its backups starts anew only once they are moved, and says so", async (_, lose) => {
  const path = fixtureDatabase();
  const backup = backUp(path, "scheduled");
  lose(path);
  const onCreated = vi.fn();
  await expect(openDatabase(`file:${path}`, onCreated)).rejects.toThrow(`restore "${backup}". To start a new game`);
  await expect(checkDatabase(`file:${path}`)).rejects.toThrow(/has backups/);

  renameSync(backupFolder(path), `${backupFolder(path)}-old`);
  for (let start = 0; start < 2; start++) await (await openDatabase(`file:${path}`, onCreated)).close();
  expect(onCreated).toHaveBeenCalledOnce();
});

test("a query that meets a corrupt page marks the database as damaged", async () => {
  const { path, database: first } = await running();
  await first.close();
  wreckTable(path, "Server");
  const { database } = await running(path);
  expect(database.isDamaged).toBe(false);
  await expect(database.read((client) => client.server.findMany())).rejects.toThrow(StorageFailure);
  expect(database.isDamaged).toBe(true);
});

async function monitored(host) {
  const bot = await host.startBot({ METRICS_PORT: "0" });
  const url = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { bot, health: async () => (await fetch(`${url}/health`)).status };
}

test("a bot whose file is deleted confirms nothing more, is unhealthy, and does not start anew", async () => {
  const host = await connectedMachine();
  const { bot, health } = await monitored(host);
  const path = join(host.folder, "data", "vale-do-ipe.db");
  const ana = await host.farmer();
  await expect.poll(health, { timeout: 30_000 }).toBe(200);
  rmSync(path);
  await ana.command("dormir");
  expect(await health()).toBe(503);
  expect((await bot.stop()).stdout).toContain("The game was rescued");

  expect(await host.run()).toMatchObject({ code: 1, stderr: expect.stringContaining("-rescued.db") });
  expect(existsSync(path)).toBe(false);
  expect(contentsOf(listBackups(path)[0].path).Save.map(({ day }) => day)).toEqual([1]);
});

test("damage where no command looks fails the health check", async () => {
  const host = await connectedMachine();
  const { path, database } = await running(join(host.folder, "data", "vale-do-ipe.db"));
  await database.close();
  wreckTable(path, "Listing");
  const { bot, health } = await monitored(host);
  await bot.printed(/is damaged/);
  expect(await health()).toBe(503);
});

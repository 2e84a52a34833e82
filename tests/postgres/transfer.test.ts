import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Prisma } from "../../src/generated/prisma/client.ts";
import { notify } from "../../src/services/kernel/notices.ts";
import { partyNow } from "../../src/services/work-party/progress.ts";
import { openDatabase } from "../../src/store/open.ts";
import { migratePostgres } from "../../src/store/postgres/migrations.ts";
import { transfer } from "../../src/store/postgres/transfer.ts";
import { queryPostgres, scratchFolder, scratchPostgresUrl, scratchSqliteUrl } from "../support/database.ts";
import { openValley } from "../support/valley.ts";
import { beginCampaigns, playOn } from "./games.ts";
import { openRelay } from "./relay.ts";

/** A SQLite game with something in every table. */
async function sqliteGame(saves = 3) {
  const url = scratchSqliteUrl();
  const database = await openDatabase(url);
  await beginCampaigns(playOn(database), saves, ({ save }, number) => {
    const sown = { crop: "cenoura", plantedDay: 1, harvestDay: 4, wateredDay: 1, waterings: 1, fertiliser: 0 };
    save.speed = 1 / (number + 3);
    save.earned = Number.MAX_SAFE_INTEGER - number;
    save.skills = new Map([["coleta", number]]);
    save.plantings = new Map([[number, sown]]);
    save.listings = new Map([[1, { item: "madeira", count: 2, unitPrice: 5 }]]);
    save.scores = new Map([["gold", number]]);
    notify(save, { kind: "tired" });
  });
  await database.write(async (client) => {
    await client.server.create({ data: { guildId: "1", settings: "{}" } });
    for (const id of ["a", "b", "c"]) {
      await client.pack.create({ data: { guildId: "1", kind: "world", id, source: "ipê: '\\\n".repeat(40_000) } });
    }
    await client.reset.create({ data: { id: 9, guildId: "1", at: 1, scope: "{}" } });
    await client.save.updateMany({ where: { userId: "1" }, data: { resetId: 9 } });
    await client.auditEntry.create({ data: { id: 1, guildId: "1", at: 1, action: "{}" } });
    const party = partyNow({ server: {}, now: Date.UTC(2027, 0, 4) });
    await client.workParty.create({ data: { ...party, guildId: "1", finishedAt: party.earlyUntil } });
    const { guildId, userId } = await client.account.findFirst();
    await client.reminder.create({ data: { guildId, userId, shardKey: 0, dueAt: 1 } });
    await client.post.create({ data: { guildId, key: "a", firstKey: "a", kind: "feats", at: 1, data: "{}" } });
    await client.postAnswer.create({ data: { guildId, key: "a", userId, choice: 0, at: 1 } });
    await client.heartbeat.create({ data: { shardCount: 1, shardId: 0, at: 5 } });
  });
  await database.close();
  return url;
}

async function everyRow(url) {
  const database = await openDatabase(url);
  const tables = {};
  for (const table of Object.values(Prisma.ModelName)) {
    const rows = await database.read((client) => client[table].findMany());
    tables[table] = rows.map((row) => Object.values(row).map(String).join("|")).sort();
  }
  await database.close();
  return tables;
}

const rowCount = async (url) => Object.values(await everyRow(url)).flat().length;

test("every row of every table arrives, with progress", async () => {
  const [from, to] = [await sqliteGame(450), scratchPostgresUrl()];
  const before = await everyRow(from);
  const progress = {};
  const onProgress = (table, done, total) => Object.assign(progress, { [table]: [done, total] });

  expect(await transfer({ from, to, onProgress })).toEqual({ saves: 450 });
  expect(await everyRow(to)).toEqual(before);
  expect(await everyRow(from)).toEqual(before);
  for (const [table, { length }] of Object.entries(before)) {
    expect(length, table).toBeGreaterThan(0);
    expect(progress[table], table).toEqual([length, length]);
  }
  expect(progress.verify).toEqual([450, 450]);
});

test("the tallies are kept up after a transfer", async () => {
  const to = scratchPostgresUrl();
  await transfer({ from: await sqliteGame(), to });
  const tallies = () => queryPostgres(to, 'SELECT CAST(SUM("sum") AS INTEGER) AS "sum" FROM "Tally"');
  expect(await tallies()).toEqual([{ sum: 0 + 1 + 2 }]);
  await queryPostgres(to, 'UPDATE "Score" SET "value" = 10');
  expect(await tallies()).toEqual([{ sum: 30 }]);
});

test("a player carries on where they were, with their old buttons", async () => {
  const [from, to] = [scratchSqliteUrl(), scratchPostgresUrl()];
  const valley = await openValley({ env: { DATABASE_URL: from, GAME_SPEED: "0.001" } });
  const ana = await valley.farmer({ locale: "en-US" });
  const gathered = await ana.command("coletar", { item: "madeira" });
  const before = await ana.save();
  await valley.bot.stop();

  await transfer({ from, to });
  await valley.restart({ DATABASE_URL: to });
  expect(await ana.save()).toEqual(before);
  await ana.click(gathered, /again/i);
  expect((await ana.save()).energy).toBeLessThan(before.energy);
});

test("a target that has a game is left as it is", async () => {
  const to = scratchPostgresUrl();
  await transfer({ from: await sqliteGame(), to });
  const before = await everyRow(to);
  await expect(transfer({ from: await sqliteGame(), to })).rejects.toThrow(/already has data/);
  expect(await everyRow(to)).toEqual(before);
});

test("a bot that is running, on either side, stops the transfer", async () => {
  const [source, target] = [await sqliteGame(), scratchPostgresUrl()];
  await openValley({ env: { DATABASE_URL: target } });
  await expect(transfer({ from: source, to: target })).rejects.toThrow(/bot is running on the PostgreSQL/);
  await openValley({ env: { DATABASE_URL: source }, troubled: true });
  await expect(transfer({ from: source, to: scratchPostgresUrl() })).rejects.toThrow(/bot is already running/);
});

test("the heartbeat of a trial start is replaced by the game's own", async () => {
  const to = scratchPostgresUrl();
  await migratePostgres(to);
  await queryPostgres(to, 'INSERT INTO "Heartbeat" VALUES (2, 0, 999)');
  await transfer({ from: await sqliteGame(), to });
  expect((await everyRow(to)).Heartbeat).toEqual(["1|0|5"]);
});

test("an interrupted transfer leaves nothing, and can be run again", async () => {
  const [from, to] = [await sqliteGame(), scratchPostgresUrl()];
  const relay = await openRelay(to);
  const onProgress = (table) => table === "Pack" && relay.cut();
  await expect(transfer({ from, to: relay.url, onProgress })).rejects.toThrow(/safe to try again/);
  expect(await rowCount(to)).toBe(0);
  expect(await transfer({ from, to })).toEqual({ saves: 3 });
});

test("a save that reads back differently undoes the whole transfer", async () => {
  const [from, to] = [await sqliteGame(), scratchPostgresUrl()];
  await migratePostgres(to);
  await queryPostgres(
    to,
    `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.count = NEW.count + 1; RETURN NEW; END';
     CREATE TRIGGER spoil BEFORE INSERT ON "Holding" FOR EACH ROW EXECUTE FUNCTION spoil()`,
  );
  await expect(transfer({ from, to })).rejects.toThrow(/save \d+ read back differently/);
  expect(await rowCount(to)).toBe(0);
});

test("a source that is missing or is no game is refused, and no file is made", async () => {
  const [from, to] = [join(scratchFolder(), "game.db"), scratchPostgresUrl()];
  await expect(transfer({ from, to })).rejects.toThrow(/no game to transfer/);
  expect(existsSync(from)).toBe(false);
  for (const content of ["", "just some notes"]) {
    writeFileSync(from, content);
    await expect(transfer({ from, to })).rejects.toThrow(/no game to transfer/);
  }
});

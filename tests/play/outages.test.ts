import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/database.ts";
import { openValley } from "../support/valley.ts";

const chop = (user) => user.command("coletar", { item: "madeira" });

async function onSqlite() {
  const path = join(scratchFolder(), "game.db");
  const valley = await openValley({ troubled: true, env: { DATABASE_URL: `file:${path}` } });
  return { valley, path, ana: await valley.farmer() };
}

test("while the database is locked the player is told that it failed, and play resumes by itself", async () => {
  const { ana, path } = await onSqlite();
  await chop(ana);
  const other = new Sqlite(path);
  onTestFinished(() => other.close());
  other.exec("BEGIN IMMEDIATE");
  const failure = await chop(ana);
  expect([failure.ephemeral, failure.text]).toEqual([true, expect.stringContaining("Não consegui salvar")]);
  other.exec("ROLLBACK");
  await chop(ana);
  expect(await ana.save()).toMatchObject({ energy: 90, inventory: { madeira: 2 } });
});

test("a brief lock is waited out", async () => {
  const { ana, path } = await onSqlite();
  const other = new Sqlite(path);
  other.exec("BEGIN IMMEDIATE");
  setTimeout(() => other.close(), 100);
  expect((await chop(ana)).text).toContain("Você coletou");
});

test("on a full disk whatever was confirmed is kept, the rest is told it failed, and play resumes", async () => {
  const { valley, ana } = await onSqlite();
  const limitPages = (pages) =>
    valley.bot.play.database.read((client) => client.$queryRawUnsafe(`PRAGMA max_page_count = ${pages}`));
  await limitPages(1);
  const newcomers = Array.from({ length: 60 }, () => valley.user());
  const told = [];
  for (const user of newcomers) {
    told.push(
      !(await user.command("comecar", { nome: "Bia", mundo: "campo", regiao: "vale" })).text.includes(
        "Não consegui salvar",
      ),
    );
  }
  expect(told).toContain(false);
  await limitPages(1_000_000);
  await chop(ana);
  await valley.restart();
  expect(await Promise.all(newcomers.map(async (user) => (await user.save()) !== undefined))).toEqual(told);
  expect((await ana.save()).energy).toBe(95);
});

test.each([
  { status: 429, retryAfterMs: 20 },
  { status: 500, count: 2 },
  { status: 502, applied: true },
])("a reply gets through %o, and the action is done once", async (failure) => {
  const valley = await openValley({ troubled: true });
  const ana = await valley.farmer();
  valley.sandbox.faults.failNext({ ...failure, match: /callback/ });
  expect((await chop(ana)).text).toContain("Você coletou");
  expect((await ana.save()).energy).toBe(95);
});

test("when a reply is lost the action stands, its notice waits, and no token reaches the log", async () => {
  const valley = await openValley({ troubled: true, sandbox: { responseWindowMs: 3000 } });
  const ana = await valley.farmer();
  valley.sandbox.faults.failNext({ status: 500, count: 100, match: /callback/ });
  await expect(ana.command("dormir")).rejects.toThrow();
  valley.sandbox.faults.stopFailing();
  await expect
    .poll(() => valley.logs.map(({ msg }) => msg), { timeout: 30_000 })
    .toContain("An answer did not reach Discord");
  expect((await ana.command("status")).text).toContain("Bom dia! Primavera, dia 2");
  expect(JSON.stringify(valley.logs)).not.toMatch(/\/(interactions|webhooks)\/\d/);
  expect(JSON.stringify(valley.logs)).not.toContain(valley.sandbox.token);
});

test("a slow answer is deferred and then delivered, typed or tapped", async () => {
  const valley = await openValley({ sandbox: { responseWindowMs: 5000 } });
  const ana = await valley.farmer();
  const result = await chop(ana);
  void valley.bot.play.database.read(() => new Promise((resolve) => setTimeout(resolve, 5500)));
  const [typed, tapped] = await Promise.all([chop(ana), ana.click(result, "De novo")]);
  expect([typed.ephemeral, tapped.updated]).toEqual([true, true]);
  for (const { text } of [typed, tapped]) expect(text).toContain("Você coletou");
});

test("stopping answers the work in hand, and each answer is true", async () => {
  const valley = await openValley({ troubled: true });
  const farmers = await Promise.all(Array.from({ length: 20 }, () => valley.farmer()));
  const replies = farmers.map(chop);
  await Promise.race(replies);
  await valley.restart();
  const confirmed = (await Promise.all(replies)).map(({ text }) => text.includes("Você coletou"));
  expect(await Promise.all(farmers.map(async (user) => (await user.save()).energy === 95))).toEqual(confirmed);
});

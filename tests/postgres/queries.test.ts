// The store's own SQL, on both databases.
import { describe, expect, test } from "vitest";
import { ACCOUNT_STATEMENTS } from "../../src/store/changes.ts";
import { duePlayers, resumeClocks, writeHeartbeat } from "../../src/store/clocks.ts";
import { loadingSql } from "../../src/store/load.ts";
import { withConnection } from "../../src/store/postgres/connection.ts";
import { sqlOf } from "../../src/store/statements.ts";
import { queryPostgres, scratchPostgresUrl, scratchSqliteUrl } from "../support/database.ts";
import { START_OF_TIME } from "../support/player.ts";
import { eventually } from "./cluster.ts";
import { beginCampaigns, openForTest, playOn } from "./games.ts";

const ONLY_SHARD = { shardId: 0, shardCount: 1 };
const HOUR = 3_600_000;
/** From dawn to midnight, at one game minute a second. */
const DAY = 1080 * 1000;

/** One running clock on each shard of two, both started at dawn, and a third that stands still. */
async function withClocks(url) {
  const database = await openForTest(url);
  await beginCampaigns(playOn(database), 3, ({ save }, number) => {
    save.clockAt = number < 2 ? START_OF_TIME : null;
  });
  return database;
}

/** Each save's `clockAt`, `dueAt` and speed, with the instants counted from `now`. */
async function clocksAt(database, now) {
  const saves = await database.read((client) => client.save.findMany({ orderBy: { userId: "asc" } }));
  return saves.map(({ clockAt, dueAt, speed }) => clockAt && [Number(clockAt) - now, Number(dueAt) - now, speed]);
}

const ENGINES = [
  { name: "SQLite", newUrl: scratchSqliteUrl, explain: "EXPLAIN QUERY PLAN", fullScan: /SCAN (?!jsonb_each)/ },
  { name: "PostgreSQL", newUrl: scratchPostgresUrl, explain: "EXPLAIN", fullScan: /Seq Scan on "(?!Heartbeat)/ },
];

describe.each(ENGINES)("on $name", ({ name, newUrl, explain, fullScan }) => {
  test("clocks go on from their own shard's last heartbeat, at the new speed and shard count", async () => {
    const database = await withClocks(newUrl());
    await writeHeartbeat(database, { shardId: 0, shardCount: 2 }, START_OF_TIME + 10_000);
    await writeHeartbeat(database, { shardId: 1, shardCount: 2 }, START_OF_TIME + 30_000);
    const now = START_OF_TIME + HOUR;
    await resumeClocks(database, ONLY_SHARD, now, 0.5);
    expect(await clocksAt(database, now)).toEqual([
      [-20_000, 2 * DAY - 20_000, 0.5],
      [-60_000, 2 * DAY - 60_000, 0.5],
      null,
    ]);
  });

  test("a shard finds and resumes only its own saves", async () => {
    const database = await withClocks(newUrl());
    const shard = { shardId: 1, shardCount: 2 };
    expect(await duePlayers(database, shard, START_OF_TIME + DAY - 1, 10)).toEqual([]);
    expect(await duePlayers(database, shard, START_OF_TIME + DAY, 10)).toMatchObject([{ userId: "1" }]);
    await resumeClocks(database, shard, START_OF_TIME + HOUR, 1);
    expect(await clocksAt(database, START_OF_TIME)).toEqual([[0, DAY, 1], [HOUR, HOUR + DAY, 1], null]);
  });

  test("no statement has to read a whole table", async () => {
    const database = await withClocks(newUrl());
    await database.write(async (client) => {
      // PostgreSQL rightly scans a table this small, unless told to do so only where no index would serve.
      if (name === "PostgreSQL") await client.$executeRaw`SET LOCAL enable_seqscan = off`;
      const plans = [];
      const note = (rows) => plans.push(rows.map((row) => row.detail ?? row["QUERY PLAN"]).join("\n"));
      const explained = async ([first, ...rest], ...values) => {
        const strings = [`${explain} ${first}`, ...rest];
        note(await client.$queryRaw(Object.assign(strings, { raw: strings }), ...values));
      };
      const explaining = (work) => work({ $queryRaw: explained, $executeRaw: explained, heartbeat: client.heartbeat });
      await duePlayers({ read: explaining }, ONLY_SHARD, START_OF_TIME, 10);
      await resumeClocks({ write: explaining }, ONLY_SHARD, START_OF_TIME, 1);
      expect(plans).toEqual([expect.stringContaining("Save_dueAt_idx"), expect.stringContaining("Save_dueAt_idx")]);

      for (const statement of ACCOUNT_STATEMENTS) {
        note(await client.$queryRawUnsafe(`${explain} ${sqlOf(statement, database.dialect.jsonRows)}`, "[]"));
      }
      note(await client.$queryRawUnsafe(`${explain} ${loadingSql(database.dialect)}`, "[]"));
      expect(plans.filter((plan) => fullScan.test(plan))).toEqual([]);
    });
  });

  test("leaving out reset saves does not go through the index of resets", async () => {
    const database = await withClocks(newUrl());
    const sql = `SELECT * FROM "Save" WHERE "resetId" IS NULL AND "guildId" IN ('1', '2') AND "userId" IN ('1', '2')`;
    const plan = await database.read((client) => client.$queryRawUnsafe(`${explain} ${sql} ORDER BY "id"`));
    expect(plan.flatMap(Object.values).join()).toContain("Save_guildId_userId_idx");
  });
});

test("two processes that resume a shard at once move its clocks past the gap once", async () => {
  const url = scratchPostgresUrl();
  const first = await withClocks(url);
  const second = await openForTest(url);
  const now = START_OF_TIME + HOUR;
  // A held row makes both read the clocks before either has changed them.
  await withConnection(url, async (holder) => {
    await holder.query('BEGIN; SELECT 1 FROM "Save" FOR UPDATE');
    const resumes = Promise.all([first, second].map((database) => resumeClocks(database, ONLY_SHARD, now, 1)));
    const waiting = `SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%"newSpeed"%'`;
    await eventually(async () => (await queryPostgres(url, waiting)).length).toBeGreaterThanOrEqual(2);
    await holder.query("COMMIT");
    await resumes;
  });
  expect(await clocksAt(first, now)).toEqual([[0, DAY, 1], [0, DAY, 1], null]);
});

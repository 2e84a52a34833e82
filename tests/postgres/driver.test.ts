import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { StartupError } from "../../src/startup-error.ts";
import { Conflict, StorageFailure } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { withConnection } from "../../src/store/postgres/connection.ts";
import { inspectPostgres } from "../../src/store/postgres/driver.ts";
import { queryPostgres, scratchPostgresUrl } from "../support/database.ts";
import { beginCampaigns, openForTest, playerNumber, playOn } from "./games.ts";
import { openRelay } from "./relay.ts";

const addServer = (client, guildId) => client.server.create({ data: { guildId, settings: "{}" } });
const servers = async (url) =>
  (await queryPostgres(url, 'SELECT * FROM "Server" ORDER BY 1')).map((row) => row.guildId);

async function behindRelay() {
  const url = scratchPostgresUrl();
  const relay = await openRelay(url);
  return { url, relay, database: await openForTest(relay.url) };
}

describe("when the connection drops", () => {
  test("between statements, the rest of the transaction does not run on another", async () => {
    const { url, relay, database } = await behindRelay();
    let tries = 0;
    await database.write(async (client) => {
      tries++;
      await addServer(client, `before ${tries}`);
      if (tries === 1) {
        relay.cut();
        // Long enough for the pool to notice, and to be ready to offer a fresh connection.
        await sleep(100);
      }
      await addServer(client, `after ${tries}`);
    });
    expect(await servers(url)).toEqual(["after 2", "before 2"]);
  });

  test.each(["BEGIN", "SELECT 1"])("during %s, the work is done once on a new one", async (statement) => {
    const { url, relay, database } = await behindRelay();
    relay.loseAnswerTo(statement);
    await database.write(async (client) => {
      await addServer(client, "1");
      await client.$executeRawUnsafe("SELECT 1");
    });
    expect(await servers(url)).toEqual(["1"]);
  });

  test("while idle, nobody notices", async () => {
    const { relay, database } = await behindRelay();
    await database.write((client) => addServer(client, "1"));
    relay.cut();
    expect(await database.read((client) => client.server.count())).toBe(1);
  });

  test("during the commit, the change is not applied again, and play goes on from what is on disk", async () => {
    const { url, relay, database } = await behindRelay();
    const play = playOn(database);
    await beginCampaigns(play, 1, ({ save }) => Object.assign(save, { gold: 0 }));
    const earn = () => play.run([playerNumber(0)], ({ account }) => ++account.saves[0].gold);

    relay.loseAnswerTo("COMMIT");
    await expect(earn()).rejects.toThrow(StorageFailure);
    expect(await queryPostgres(url, 'SELECT gold FROM "Save"')).toEqual([{ gold: 1 }]);
    expect((await earn()).result).toBe(2);
  });

  test("for good, work fails as a storage failure", async () => {
    const { relay, database } = await behindRelay();
    relay.close();
    await expect(database.write((client) => addServer(client, "1"))).rejects.toThrow(StorageFailure);
  });
});

test("a row that somebody else has locked fails the write, which works once they let go", async () => {
  const url = scratchPostgresUrl();
  const database = await openForTest(url);
  await withConnection(url, async (other) => {
    await other.query('BEGIN; LOCK TABLE "Server"');
    await expect(database.write((client) => addServer(client, "1"))).rejects.toThrow(StorageFailure);
  });
  await database.write((client) => addServer(client, "2"));
  expect(await servers(url)).toEqual(["2"]);
});

test.each([
  ["breaks a CHECK", { energy: 101 }],
  ["PostgreSQL cannot hold", { name: "A\0na" }],
])("a value that %s fails its own player, and not the rest of the batch", async (_, fields) => {
  const play = playOn(await openForTest(scratchPostgresUrl()));
  await beginCampaigns(play, 2);
  const change = (number, to) => play.run([playerNumber(number)], ({ account }) => Object.assign(account.saves[0], to));
  const [bad, good] = await Promise.allSettled([change(0, fields), change(1, { gold: 7 })]);
  expect(bad.reason).toBeInstanceOf(Conflict);
  expect(good.status).toBe("fulfilled");
});

test.each([
  ["off", "on"],
  ["remote_apply", "remote_apply"],
])("where synchronous_commit is %s, commits use %s", async (given, used) => {
  const database = await openForTest(`${scratchPostgresUrl()}&options=-c%20synchronous_commit%3D${given}`);
  const rows = await database.write((client) => client.$queryRaw`SHOW synchronous_commit`);
  expect(rows).toEqual([{ synchronous_commit: used }]);
});

describe.each([
  ["opening", openDatabase],
  ["inspecting", inspectPostgres],
])("%s says in one line, without the password,", (_, open) => {
  async function complaint(url, password) {
    const error = await open(url).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).not.toContain(password);
    expect(error.message).not.toContain("\n");
    return error.message;
  }

  test.each([
    ["that the password is wrong", { password: "hunter2" }, /Check the user and the password/],
    ["that there is no such database", { pathname: "/nowhere" }, /"nowhere" does not exist. Create it/],
  ])("%s", async (_, parts, expected) => {
    const url = Object.assign(new URL(scratchPostgresUrl()), parts);
    expect(await complaint(url.href, url.password)).toMatch(expected);
  });

  test("that the server is not there", async () => {
    const relay = await openRelay(scratchPostgresUrl());
    relay.close();
    expect(await complaint(relay.url, new URL(relay.url).password)).toMatch(/that the server is running/);
  });

  test("that the URL is malformed", async () => {
    const { host } = new URL(scratchPostgresUrl());
    expect(await complaint(`postgresql://vale:hunter#2@${host}/vale`, "hunter")).toMatch(/percent-encoded/);
  });
});

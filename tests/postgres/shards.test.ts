import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/database.ts";
import { eventually, openCluster } from "./cluster.ts";

/** A day of four seconds. */
const HURRIED = { GAME_SPEED: "300" };

const days = async (cluster, users) => (await cluster.savesOf(users)).map(({ day }) => day);

/** Whether the player was told that they slept. Each sleep adds one day, so a save's day counts them. */
async function sleepsSoundly(user) {
  return /day \d+/i.test((await user.command("dormir")).text);
}

/** Each player sleeps night after night until `stop`, and `told` counts the mornings that each one saw. */
function keepSleeping(users) {
  const told = users.map(() => 0);
  let going = true;
  const loops = users.map(async (user, index) => {
    while (going) if (await sleepsSoundly(user)) told[index]++;
  });
  // A killed process never answers, and the sandbox gives up on that command later.
  const ended = Promise.allSettled(loops);
  return {
    told,
    async advance() {
      const before = [...told];
      await eventually(() => told.every((count, index) => count > before[index] + 2)).toBe(true);
    },
    async stop() {
      going = false;
      return (await ended).filter(({ status }) => status === "rejected");
    },
  };
}

/** A command that was cut off may have been saved without being answered; an answered one is always saved. */
async function expectNothingLost(cluster, users, told, unanswered) {
  for (const [index, day] of (await days(cluster, users)).entries()) {
    expect(day - 1).toBeGreaterThanOrEqual(told[index]);
    expect(day - 1).toBeLessThanOrEqual(told[index] + unanswered);
  }
}

async function expectOneForcedSleep(cluster, users) {
  await eventually(() => days(cluster, users)).toEqual(users.map(() => 2));
  // Time for both processes to tick again.
  await sleep(2500);
  expect(await days(cluster, users)).toEqual(users.map(() => 2));
  const parts = await cluster.query(`SELECT json FROM "SavePart" WHERE name = 'notices'`);
  const mornings = parts.map(({ json }) => JSON.parse(json).waiting.filter(({ kind }) => kind === "morning"));
  expect(mornings).toMatchObject(users.map(() => [{ day: 2, forced: true }]));
}

test("each forced sleep happens once, and is announced once", async () => {
  const cluster = await openCluster();
  await cluster.start([0, 1], HURRIED);
  const users = [...(await cluster.farmers(0, 10)), ...(await cluster.farmers(1, 10))];
  await expectOneForcedSleep(cluster, users);
  const announced = (user) => user.followUps.filter(({ text }) => /passed out/i.test(text)).length;
  await eventually(() => users.map(announced)).toEqual(users.map(() => 1));
});

test("killing one process loses nothing, and leaves the other untouched", async () => {
  const cluster = await openCluster();
  const [doomed] = await cluster.start([0, 1]);
  const [hit, spared, idle] = await Promise.all([cluster.farmers(0, 6), cluster.farmers(1, 6), cluster.farmers(1, 2)]);
  const idleBefore = await cluster.savesOf(idle);
  const [hitNights, sparedNights] = [keepSleeping(hit), keepSleeping(spared)];
  await hitNights.advance();

  await doomed.stop("SIGKILL");
  void hitNights.stop();
  await sparedNights.advance();
  await cluster.start([0]);
  expect(await sparedNights.stop()).toEqual([]);

  await expectNothingLost(cluster, hit, hitNights.told, 1);
  await expectNothingLost(cluster, spared, sparedNights.told, 0);
  expect(await cluster.savesOf(idle)).toEqual(idleBefore);
  expect(await Promise.all(hit.map(sleepsSoundly))).not.toContain(false);
});

test("both processes outlive a restart of PostgreSQL, and a crash of it", async () => {
  const folder = scratchFolder();
  const server = (action) => promisify(execFile)(".ci/postgres-server", [action, folder]);
  const url = (await server("create")).stdout.trim();
  onTestFinished(() => server("crash"));
  const cluster = await openCluster(url);
  await cluster.start([0, 1], { LOG_LEVEL: "silent" });
  const users = [...(await cluster.farmers(0, 4)), ...(await cluster.farmers(1, 4))];
  const [bystander] = await cluster.farmers(0, 1);
  const nights = keepSleeping(users);

  for (const action of ["stop", "crash"]) {
    await nights.advance();
    await server(action);
    expect((await bystander.command("dormir")).text).toMatch(/database/);
    await server("start");
  }
  await nights.advance();

  expect(await nights.stop()).toEqual([]);
  await expectNothingLost(cluster, users, nights.told, 2);
  expect(await days(cluster, [bystander])).toEqual([1]);
});

test("changing the shard count keeps every save, and every clock goes on from where it stopped", async () => {
  const cluster = await openCluster();
  let bots = await cluster.start([0, 1]);
  const users = [...(await cluster.farmers(0, 6)), ...(await cluster.farmers(1, 6))];
  const game = ({ clockAt: _at, dueAt: _due, version: _version, ...rest }) => rest;
  const holdings = () => cluster.query('SELECT * FROM "Holding" ORDER BY 1, 2');
  const before = { saves: (await cluster.savesOf(users)).map(game), holdings: await holdings() };
  const clocks = async () => (await cluster.savesOf(users)).map(({ clockAt }) => Number(clockAt));

  for (const shardIds of [[0, 1, 2], [0]]) {
    const stopping = Date.now();
    await Promise.all(bots.map((bot) => bot.stop()));
    // As if the stop had been an hour ago.
    await cluster.query(`UPDATE "Heartbeat" SET "at" = "at" - 3600000`);
    await cluster.query(`UPDATE "Save" SET "clockAt" = "clockAt" - 3600000, "dueAt" = "dueAt" - 3600000`);
    const stopped = await clocks();

    bots = await cluster.start(shardIds, { SHARD_COUNT: String(shardIds.length) });
    await eventually(async () => (await clocks()).every((at, index) => at - stopped[index] >= 3_600_000)).toBe(true);
    const longestGap = 3_600_000 + Date.now() - stopping + 10_000;
    for (const [index, at] of (await clocks()).entries()) expect(at - stopped[index]).toBeLessThan(longestGap);
    expect({ saves: (await cluster.savesOf(users)).map(game), holdings: await holdings() }).toEqual(before);
    for (const user of users) expect((await user.command("status")).text).toMatch(/day 1\b/);
  }
});

test("two processes on the same shard apply each command once", async () => {
  const cluster = await openCluster();
  await cluster.start([0, 0], { SHARD_COUNT: "1", LOG_LEVEL: "silent" });
  const users = await cluster.farmers(0, 6);
  cluster.sandbox.faults.shareShards("alternate");
  const bursts = users.map(async (user) => {
    const replies = await Promise.all(Array.from({ length: 20 }, () => sleepsSoundly(user)));
    return replies.filter(Boolean).length;
  });
  const told = await Promise.all(bursts);
  expect(Math.min(...told)).toBeGreaterThan(10);
  await expectNothingLost(cluster, users, told, 0);
});

test("two processes on the same shard force each sleep once", async () => {
  const cluster = await openCluster();
  await cluster.start([0, 0], { SHARD_COUNT: "1", ...HURRIED });
  await expectOneForcedSleep(cluster, await cluster.farmers(0, 20));
});

import { expect, test } from "vitest";
import { advanceDueSaves } from "../../src/jobs/tick.ts";
import { createLog } from "../../src/log.ts";
import { startClock } from "../../src/services/kernel/clock.ts";
import { resumeClocks, writeHeartbeat } from "../../src/store/clocks.ts";
import { begin, inGame, keyFor, openPlay } from "../support/play.ts";

const WHOLE = { shardId: 0, shardCount: 1 };
const DAY_MS = 21 * 60_000;

const upAndAbout = (session) => startClock(begin(session));

async function tick(play, shard = WHOLE) {
  const advanced = [];
  await advanceDueSaves(shard, {
    play,
    log: createLog("silent"),
    goOn: () => true,
    onAdvanced: (game) => advanced.push(game),
  });
  return advanced;
}

test("a tick touches only the saves that are due, and of its own shard", async () => {
  const { play, time } = await openPlay();
  await play.run([keyFor(1)], begin);
  await play.run([keyFor(2)], upAndAbout);
  await play.run([keyFor(3, String(2 << 22))], upAndAbout);
  expect(await tick(play)).toEqual([]);
  time.now += DAY_MS;
  expect(
    (await tick(play, { shardId: 1, shardCount: 2 })).map(({ account, save }) => [account.userId, save.day]),
  ).toEqual([["2", 2]]);
  expect(await tick(play)).toHaveLength(1);
  expect(await tick(play)).toEqual([]);
});

test("thousands due at once all sleep, in bounded batches, with a command served in between", async () => {
  const { play, newPlay, time, database, batches } = await openPlay();
  await Promise.all(Array.from({ length: 2500 }, (_, user) => play.run([keyFor(user)], upAndAbout)));
  time.now += DAY_MS;
  const restarted = newPlay();
  const order = [];
  await Promise.all([
    tick(restarted).then(() => order.push("tick")),
    restarted.run([keyFor(9999)], begin).then(() => order.push("command")),
  ]);
  expect(order).toEqual(["command", "tick"]);
  expect(Math.max(...batches)).toBeLessThanOrEqual(200);
  expect(await database.read((client) => client.save.count({ where: { day: 2, energy: 50 } }))).toBe(2500);
});

test("a save with an unreadable part is advanced like any other", async () => {
  const { play, newPlay, time, database } = await openPlay();
  for (const user of [1, 2]) await play.run([keyFor(user)], upAndAbout);
  const { id } = (await play.peek(keyFor(1))).account.saves[0];
  await database.write((client) => client.savePart.create({ data: { saveId: id, name: "combat", json: "{" } }));
  time.now += DAY_MS;
  expect((await tick(newPlay())).map(({ save }) => save.day)).toEqual([2, 2]);
});

test("an account that cannot be loaded fails alone", async () => {
  const { play, newPlay, time, database } = await openPlay();
  for (const user of [1, 2]) await play.run([keyFor(user)], upAndAbout);
  await database.write((client) => client.account.updateMany({ where: { userId: "1" }, data: { parts: "{" } }));
  time.now += DAY_MS;
  expect((await tick(newPlay())).map(({ account }) => account.userId)).toEqual(["2"]);
});

test("after a crash a clock goes on from the last heartbeat, or from its own later commit", async () => {
  const { play, newPlay, time, database } = await openPlay();
  for (const user of [1, 2]) await play.run([keyFor(user)], upAndAbout);
  time.now += 60_000;
  await writeHeartbeat(database, WHOLE, time.now);
  time.now += 5000;
  await play.run(
    [keyFor(2)],
    inGame(() => undefined),
  );

  time.now += 86_400_000;
  await resumeClocks(database, WHOLE, time.now, 2);
  time.now += 10_000;
  const minutes = await Promise.all(
    [1, 2].map(async (user) => (await newPlay().peek(keyFor(user))).account.saves[0].minute),
  );
  expect(minutes).toEqual([360 + 60 + 20, 360 + 65 + 20]);
});

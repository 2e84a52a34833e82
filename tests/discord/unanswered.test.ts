// A player who got no answer has lost nothing by it: no action taken twice, and no time.
import { setTimeout as sleep } from "node:timers/promises";
import { SnowflakeUtil } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Deadlines } from "../../src/discord/deadlines.ts";
import { MAX_IN_HAND, MAX_QUEUED, Router } from "../../src/discord/router.ts";
import { SlipGuard } from "../../src/ui/slips.ts";
import { openValley } from "../support/valley.ts";

const HOUR_MS = 3_600_000;
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
const stored = (valley) => valley.bot.play.database.read((client) => client.save.findFirstOrThrow());
const dropped = (valley) => valley.logs.filter(({ msg }) => msg.startsWith("Interactions are being dropped"));
const unheard = (sending) => void sending.catch(() => undefined);

async function troubledFarm(sandbox) {
  const valley = await openValley({ troubled: true, sandbox });
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  return { valley, ana, faults: valley.sandbox.faults };
}

function freeze(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

test.each([0, HOUR_MS, -HOUR_MS])(
  "with Discord's clock %i ms ahead, only a live interaction counts",
  async (skewMs) => {
    const { valley, ana, faults } = await troubledFarm({ responseWindowMs: 10_000 });
    faults.skewClock(skewMs);
    await valley.restart();
    // Made 12 s ago, as far as its id tells.
    faults.skewClock(skewMs - 12_000);
    unheard(ana.command("dormir"));
    await eventually(() => dropped(valley)).toHaveLength(1);
    faults.skewClock(skewMs);
    await ana.command("dormir");
    expect((await stored(valley)).day).toBe(2);
  },
);

test("an interaction that dies while it waits its turn in a frozen process changes nothing", async () => {
  const { valley, ana } = await troubledFarm({ responseWindowMs: 3000 });
  const { play } = valley.bot;
  const run = play.run.bind(play);
  vi.spyOn(play, "run").mockImplementationOnce((...work) => freeze(3100) ?? run(...work));
  unheard(ana.command("dormir"));
  await eventually(() => dropped(valley)).toHaveLength(1);
  expect((await stored(valley)).day).toBe(1);
});

test("after a suspend, Discord is asked for the time again", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const queueRequest = async () => new Response("", { headers: { date: new Date().toUTCString() } });
  const deadlines = new Deadlines({ queueRequest });
  await deadlines.synchronise();
  const id = String(SnowflakeUtil.generate({ timestamp: Date.now() }));
  expect([deadlines.isStale, deadlines.msLeft(id) > 0]).toEqual([false, true]);
  vi.setSystemTime(Date.now() + HOUR_MS);
  expect(deadlines.isStale).toBe(true);
  await deadlines.synchronise();
  expect(deadlines.msLeft(id)).toBeLessThan(0);
});

test("a ban stops the clocks and fails the health check, is not fed, and ends by itself", async () => {
  const { valley, ana, faults } = await troubledFarm();
  faults.ban(3000);
  unheard(ana.command("coletar", { item: "madeira" }));
  await eventually(() => valley.bot.isHealthy()).toBe(false);
  const { received } = valley.sandbox.requests;
  valley.skip(HOUR_MS);
  for (let tries = 0; tries < 3; tries++) unheard(ana.command("dormir"));
  await sleep(1100);
  expect([valley.sandbox.requests.received, valley.bot.isHealthy()]).toEqual([received, false]);

  await eventually(() => valley.bot.isHealthy()).toBe(true);
  expect(await ana.save()).toMatchObject({ day: 1, energy: 90, time: expect.stringMatching(/^06:/) });
});

test("replies that keep failing are an outage, even when only one player tried", async () => {
  const { valley, ana, faults } = await troubledFarm();
  faults.failNext({ status: 503, count: 1000, match: /callback/ });
  unheard(ana.command("status"));
  await eventually(() => valley.bot.isHealthy()).toBe(false);
  valley.skip(HOUR_MS);
  faults.stopFailing();
  await eventually(() => valley.bot.isHealthy()).toBe(true);
  expect(await ana.save()).toMatchObject({ day: 1, time: expect.stringMatching(/^06:/) });
});

test("replies that hang are an outage, and none is still held when play goes on", async () => {
  const { valley, ana, faults } = await troubledFarm();
  faults.delay({ match: /callback/ });
  for (let tries = 0; tries < 3; tries++) unheard(ana.command("status"));
  await eventually(() => valley.bot.isHealthy()).toBe(false);
  await eventually(() => valley.sandbox.requests.held).toBe(0);
  faults.stopDelaying();
  await eventually(() => valley.bot.isHealthy()).toBe(true);
  expect((await ana.save()).energy).toBe(95);
});

test("only so many interactions are held at once, however many come", async () => {
  const respond = vi.fn(() => new Promise(() => undefined));
  const log = { warn: vi.fn() };
  const router = new Router({
    slips: new SlipGuard(Date.now),
    bot: { registry: new Map() },
    transport: { respond },
    deadlines: { msLeft: () => 3000 },
    log,
  });
  for (let count = 0; count < MAX_IN_HAND + 100; count++)
    router.receive({
      id: `${count}`,
      type: 4,
      data: { name: "a", options: [{ name: "b", value: "", focused: true }] },
      user: { id: `${count}` },
      locale: "pt-BR",
    });
  await sleep(0);
  expect([respond.mock.calls.length, log.warn.mock.calls.length]).toEqual([MAX_IN_HAND, 1]);
});

test("a flood of autocomplete gets no suggestions past the limit", async () => {
  const { valley, ana, faults } = await troubledFarm();
  faults.delay({ match: /callback/ });
  const flood = Array.from({ length: MAX_QUEUED + 20 }, () => ana.autocomplete("coletar", "item", "m"));
  await eventually(() => valley.sandbox.requests.held).toBe(flood.length);
  faults.stopDelaying();
  expect((await Promise.all(flood)).filter((choices) => choices.length > 0)).toHaveLength(MAX_QUEUED);
});

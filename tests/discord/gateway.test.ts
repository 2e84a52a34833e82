import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { SimpleIdentifyThrottler, SnowflakeUtil } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { closeClient, createClient } from "../../src/discord/client.ts";
import { Deadlines } from "../../src/discord/deadlines.ts";
import { createGateway } from "../../src/discord/gateway.ts";
import { Logins } from "../../src/discord/logins.ts";
import { createLog } from "../../src/log.ts";
import { StartupError } from "../../src/startup-error.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

const user = { id: "100000000000000001", username: "bot" };
const interaction = (name, ageMs) => ({ name, id: String(SnowflakeUtil.generate({ timestamp: Date.now() - ageMs })) });

/** discord.js would wait 5 s between two logins. */
function skipLoginTurns() {
  const turn = vi.spyOn(SimpleIdentifyThrottler.prototype, "waitForIdentify").mockResolvedValue();
  onTestFinished(() => turn.mockRestore());
}

/** Call it before connecting. It returns a way to run the bot's once-a-second checks with no waiting. */
function driveChecks() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.advanceTimersByTime(seconds * 1000);
}

/** A gateway that misbehaves in ways that the sandbox does not, and the bot's side of it. */
async function openGateway({ badUpgrades = 0, refusal, sessionsLeft = 1000, missed = [], resumePath = "" } = {}) {
  skipLoginTurns();
  const limit = { total: 1000, remaining: sessionsLeft, reset_after: 60_000, max_concurrency: 1 };
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ url, shards: 1, session_start_limit: limit }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `ws://127.0.0.1:${server.address().port}`;
  const sockets = new WebSocketServer({ noServer: true });
  const seen = { upgrades: 0, states: [], interactions: [], fatal: [], ops: [], silentMs: [] };
  let sequence = 0;

  function serve(socket) {
    const dispatch = (t, d) => socket.send(JSON.stringify({ op: 0, t, s: ++sequence, d }));
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 2 ** 31 - 1 } }));
    socket.on("message", (frame) => {
      const { op } = JSON.parse(frame);
      seen.ops.push(op);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 2 && refusal) socket.close(refusal);
      else if (op === 2)
        dispatch("READY", {
          session_id: "1",
          resume_gateway_url: url + resumePath,
          guilds: [],
          user,
          application: user,
        });
      if (op !== 6) return;
      for (const { name, ageMs } of missed) dispatch("INTERACTION_CREATE", interaction(name, ageMs));
      dispatch("RESUMED", {});
    });
  }
  server.on("upgrade", (request, socket, head) => {
    if (++seen.upgrades <= badUpgrades || request.url.startsWith("/retired"))
      socket.end("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n");
    else sockets.handleUpgrade(request, socket, head, serve);
  });

  const client = createClient(url.replace("ws", "http"), "token", () => undefined);
  const deadlines = new Deadlines(client.rest);
  await deadlines.synchronise();
  const gateway = createGateway({
    client,
    shardCount: 1,
    shardIds: [0],
    log: createLog("silent"),
    onEvent: ({ t, d }) => t === "INTERACTION_CREATE" && deadlines.msLeft(d.id) > 0 && seen.interactions.push(d.name),
    onConnected: () => seen.states.push("up"),
    onDisconnected: (_, silentMs) => seen.states.push("down") && seen.silentMs.push(silentMs),
    onFatal: (reason) => seen.fatal.push(reason),
  });
  onTestFinished(async () => {
    const closing = gateway.close();
    for (const socket of sockets.clients) socket.terminate();
    await closing;
    await closeClient(client);
    server.close();
  });
  return { gateway, seen, socket: () => [...sockets.clients].at(-1) };
}

test("a start outlasts a gateway that answers 502", async () => {
  const { gateway, seen } = await openGateway({ badUpgrades: 2 });
  await gateway.connect();
  expect([seen.upgrades, seen.states.at(-1)]).toEqual([3, "up"]);
});

test.each([
  [{ refusal: 4004 }, "DISCORD_TOKEN"],
  [{ refusal: 4011 }, "SHARD_COUNT"],
  [{ sessionsLeft: 0 }, "used up the logins"],
])("a start that Discord refuses (%o) ends in one line that says why", async (trouble, cause) => {
  const { gateway } = await openGateway(trouble);
  const error = await gateway.connect().catch((failure) => failure);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toContain(cause);
});

test("a token that is reset during play ends the bot, with the reason", async () => {
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().close(4004);
  await eventually(() => seen.fatal).toEqual([expect.stringContaining("DISCORD_TOKEN")]);
});

test("after Discord closes with 1000, the bot connects again", async () => {
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().close(1000);
  await eventually(() => seen.states).toEqual(["up", "down", "up"]);
});

test("of what a resume replays, an interaction that Discord has given up on is not applied", async () => {
  const missed = [
    { name: "dead", ageMs: 60_000 },
    { name: "alive", ageMs: -60_000 },
  ];
  const { gateway, seen, socket } = await openGateway({ missed });
  await gateway.connect();
  socket().terminate();
  await eventually(() => seen.interactions).toEqual(["alive"]);
});

test("a stop between two tries at connecting is final", async () => {
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().terminate();
  await expect.poll(() => seen.states, { interval: 1, timeout: 30_000 }).toContain("down");
  await gateway.close();
  // discord.js would try again after half a second.
  await sleep(1000);
  expect([seen.upgrades, seen.states]).toEqual([1, ["up", "down"]]);
});

test("a stop does not wait for the goodbye of a dead connection", async () => {
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().pause();
  await gateway.close();
  expect([socket().readyState, seen.states]).toEqual([socket().OPEN, ["up", "down"]]);
});

test("a quiet connection is asked once whether it is there, and kept if it answers", async () => {
  const pass = driveChecks();
  const { gateway, seen } = await openGateway();
  await gateway.connect();
  pass(14);
  await sleep(1100);
  expect(await gateway.isAlive(0)).toBe(true);
  pass(9);
  expect([seen.states, seen.ops[1], seen.upgrades]).toEqual([["up"], 1, 1]);
});

test("a silent connection counts as lost since it was last heard, and its session is resumed on another", async () => {
  const pass = driveChecks();
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().pause();
  await sleep(1100);
  expect(await gateway.isAlive(0)).toBe(false);
  pass(15);
  expect(seen.states).toEqual(["up", "down"]);
  expect(seen.silentMs[0]).toBeGreaterThan(1100);
  pass(5);
  await eventually(() => seen.states).toEqual(["up", "down", "up"]);
  expect(seen.ops).toEqual([2, 6]);
});

test("a silence that ends by itself needs no new connection, and what it held up too long is not applied", async () => {
  const pass = driveChecks();
  const { gateway, seen, socket } = await openGateway();
  await gateway.connect();
  socket().pause();
  pass(15);
  socket().send(JSON.stringify({ op: 0, t: "INTERACTION_CREATE", s: 2, d: interaction("dead", 15_000) }));
  await sleep(50);
  socket().resume();
  await eventually(() => seen.states).toEqual(["up", "down", "up"]);
  expect([seen.upgrades, seen.interactions]).toEqual([1, []]);
});

test("a request to reconnect with the close right behind it is an outage like any other", async () => {
  const { gateway, seen, socket } = await openGateway({ missed: [{ name: "dead", ageMs: 60_000 }] });
  await gateway.connect();
  socket().send(JSON.stringify({ op: 7 }));
  socket().close(4000);
  await eventually(() => seen.states).toEqual(["up", "down", "up"]);
  expect(seen.interactions).toEqual([]);
});

test("when a session's own address stays down, the bot logs in anew at the main one", async () => {
  const { gateway, seen, socket } = await openGateway({ resumePath: "/retired" });
  await gateway.connect();
  socket().terminate();
  await eventually(() => seen.states).toEqual(["up", "down", "up"]);
  expect(seen.ops).toEqual([2, 2]);
});

// A container in a crash loop makes nothing but first logins.
test.each([
  { remaining: 900, isFirst: false, waits: false },
  { remaining: 400, isFirst: false, waits: true },
  { remaining: 0, isFirst: false, waits: true },
  { remaining: 900, isFirst: true, waits: false },
  { remaining: 400, isFirst: true, waits: true },
])("with $remaining of the day's logins left, a login (first: $isFirst) waits: $waits", async (situation) => {
  const { remaining, isFirst, waits } = situation;
  const allowance = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: 1 };
  const closing = new AbortController();
  const log = { warn: vi.fn(() => closing.abort()) };
  const atStart = isFirst ? allowance : { ...allowance, remaining: 1000 };
  const logins = new Logins({ get: async () => ({ session_start_limit: allowance }) }, atStart, log);
  skipLoginTurns();
  if (!isFirst) await logins.waitForIdentify(0, closing.signal);
  const [again] = await Promise.allSettled([logins.waitForIdentify(0, closing.signal)]);
  expect(again.status).toBe(waits ? "rejected" : "fulfilled");
  if (waits) expect(log.warn.mock.calls[0][0].waitMs / (86_400_000 / (remaining + 1))).toBeCloseTo(1, 0);
});

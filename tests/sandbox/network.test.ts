import { REST, Routes } from "discord.js";
import { expect, test, vi } from "vitest";
import { connectBot, openSandbox, withBot } from "./toy-bot.ts";

function call(sandbox, path, { body = undefined, token = sandbox.token, signal = undefined } = {}) {
  const headers = { authorization: `Bot ${token}`, "content-type": "application/json" };
  const method = body ? "POST" : "GET";
  return fetch(`${sandbox.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body), signal });
}

const body = { content: "hi" };
const minute = (limit) => ({ limit, windowMs: 60_000 });

test("each channel has its own limit, and the request past it is told how long to wait", async () => {
  const sandbox = await openSandbox({ rates: { channel: minute(2) } });
  const post = (channelId) => call(sandbox, `/channels/${channelId}/messages`, { body });
  const channelId = sandbox.addChannel();
  expect((await post(channelId)).headers.get("x-ratelimit-remaining")).toBe("1");
  await post(channelId);
  const refused = await post(channelId);
  expect(refused.status).toBe(429);
  expect(await refused.json()).toMatchObject({ global: false, retry_after: expect.closeTo(60, -2) });
  expect((await post(sandbox.addChannel())).status).toBe(200);
  expect(sandbox.posts()).toHaveLength(3);
});

test("discord.js reads the limit's headers and waits, so nothing is refused", async () => {
  const sandbox = await openSandbox({ rates: { channel: { limit: 2, windowMs: 200 } } });
  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  const route = Routes.channelMessages(sandbox.addChannel());
  for (let sent = 0; sent < 5; sent++) await rest.post(route, { body });
  expect(sandbox.posts()).toHaveLength(5);
  expect(sandbox.refusals).toEqual([]);
});

test("the global limit spares callbacks", async () => {
  const { sandbox, ana } = await withBot((i) => i.reply("hi"), undefined, { rates: { global: minute(3) } });
  await call(sandbox, "/users/@me");
  expect((await call(sandbox, "/users/@me")).headers.get("x-ratelimit-global")).toBe("true");
  expect((await ana.command("go")).text).toBe("hi");
});

test("too many invalid requests bring a ban on every route", async () => {
  const sandbox = await openSandbox({ rates: { invalid: minute(2) } });
  await call(sandbox, "/users/@me", { token: "wrong" });
  expect((await call(sandbox, "/users/@me")).status).toBe(200);
  await call(sandbox, "/users/@me", { token: "wrong" });
  const banned = await call(sandbox, "/interactions/1/token/callback", { body });
  expect(banned.status).toBe(429);
  expect(Number(banned.headers.get("retry-after"))).toBeGreaterThan(3500);
  sandbox.faults.liftBan();
  expect((await call(sandbox, "/users/@me")).status).toBe(200);
  expect(sandbox.requests.received).toBe(5);
});

test("logins are counted", async () => {
  const sandbox = await openSandbox();
  await connectBot(sandbox, () => {});
  expect((await (await call(sandbox, "/gateway/bot")).json()).session_start_limit.remaining).toBe(999);
});

test("a hanging request takes effect when it is let through, and never if its sender gave up", async () => {
  const sandbox = await openSandbox();
  const path = `/channels/${sandbox.addChannel()}/messages`;
  const impatient = new AbortController();
  sandbox.faults.delay({ match: /messages$/ });
  const patient = call(sandbox, path, { body });
  call(sandbox, path, { body, signal: impatient.signal }).catch(() => {});
  await vi.waitUntil(() => sandbox.requests.held === 2, 30_000);
  impatient.abort();
  await vi.waitUntil(() => sandbox.requests.held === 1, 30_000);
  expect(sandbox.posts()).toEqual([]);
  sandbox.faults.stopDelaying();
  expect((await patient).status).toBe(200);
  expect(sandbox.posts()).toHaveLength(1);
});

test.each([
  ["on the way to the bot", (faults) => faults.delayInteractions(100)],
  ["on the way back", (faults) => faults.delay({ ms: 100 })],
])("latency %s spends the time for an answer", async (_, slowDown) => {
  const { sandbox, ana, errors } = await withBot((i) => i.reply("hi"), undefined, { responseWindowMs: 50 });
  slowDown(sandbox.faults);
  await expect(ana.command("go")).rejects.toThrow("did not respond");
  await vi.waitUntil(() => errors.length, 30_000);
  expect(errors[0].code).toBe(10062);
});

test("a skewed clock shows in an interaction's id and in the Date header", async () => {
  const minutesAhead = (instant) => Math.round((instant - Date.now()) / 60_000);
  const { sandbox, ana } = await withBot((i) => i.reply(`${minutesAhead(i.createdTimestamp)}`));
  sandbox.faults.skewClock(-3_600_000);
  expect((await ana.command("go")).text).toBe("-60");
  expect(minutesAhead(Date.parse((await call(sandbox, "/users/@me")).headers.get("date")))).toBe(-60);
});

test("a thread's parent is its channel, whose parent is the category", async () => {
  const { sandbox } = await withBot((i) => i.reply(`${i.channel.isThread()} ${i.channel.parent.parentId}`));
  const category = sandbox.addChannel({ kind: "category" });
  const channelId = sandbox.addChannel({ kind: "thread", parentId: sandbox.addChannel({ parentId: category }) });
  expect((await sandbox.user({ channelId }).command("go")).text).toBe(`true ${category}`);
  expect((await call(sandbox, `/channels/${category}/messages`, { body })).status).toBe(400);
});

test("a server with the commands but no bot user sends interactions, and is otherwise out of reach", async () => {
  const sandbox = await openSandbox();
  const ana = sandbox.user({ guildId: sandbox.addGuild({ commandsOnly: true }) });
  await connectBot(sandbox, (i) => i.reply(`${i.client.guilds.cache.has(i.guildId)}`));
  expect((await ana.command("go")).text).toBe("false");
  expect((await call(sandbox, `/channels/${ana.channelId}`)).status).toBe(403);
});

// Ways of Discord's that a bot meets only now and then.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchApplication } from "../../src/discord/application.ts";
import { checkToken } from "../../src/hosting/checks/token.ts";
import { readSettings } from "../../src/settings.ts";
import { openValley } from "../support/valley.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const setMinute = (user, minute) => user.arrange(({ save }) => Object.assign(save, { minute }));

async function toldByDm(valley) {
  const user = await valley.farmer();
  await user.command("preferencias", { avisos: true });
  await user.command("coletar", { item: "madeira" });
  valley.sandbox.faults.expireTokens();
  return user;
}

test("a last chance does not run out while the gateway is silently dead", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const valley = await openValley();
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  valley.sandbox.faults.silenceGateway();
  await sleep(2000);
  await setMinute(ana, 1615);
  // The last chance is over by the bot's clock, and a tick has had its turn.
  valley.skip(6000);
  await sleep(1700);
  vi.advanceTimersByTime(15_000);
  expect(valley.bot.isHealthy()).toBe(false);
  vi.advanceTimersByTime(5000);
  await eventually(() => expect(valley.bot.isHealthy()).toBe(true));
  await ana.command("dormir");
  expect(await ana.save()).toMatchObject({ day: 2, energy: 100 });
});

test("a DM channel is opened once", async () => {
  const valley = await openValley({ troubled: true });
  const ana = await toldByDm(valley);
  await setMinute(ana, 1439);
  await eventually(() => expect(ana.dms).toHaveLength(1));
  valley.sandbox.faults.failNext({ status: 400, code: 40003, match: /users\/@me\/channels/ });
  await setMinute(ana, 1559);
  await eventually(() => expect(ana.dms).toHaveLength(2));
});

test("whoever asked for DMs gets one even while a follow-up still reaches them", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer(), await valley.farmer()];
  await ana.command("preferencias", { avisos: true });
  for (const user of [bia, ana]) {
    await user.command("coletar", { item: "madeira" });
    await setMinute(user, 1439);
    await eventually(() => expect(user.followUps).toHaveLength(1));
  }
  await eventually(() => expect(ana.dms[0]?.text).toContain("meia-noite"));
  expect(bia.dms).toEqual([]);
});

test("a player who shares no server with the bot any more is not tried again, whatever the status", async () => {
  const valley = await openValley({ troubled: true });
  const [ana, bia] = [await toldByDm(valley), await toldByDm(valley)];
  valley.sandbox.faults.failNext({ status: 400, code: 50278, match: /users\/@me\/channels/ });
  await setMinute(ana, 1439);
  await eventually(() => expect(valley.logs.map(({ err }) => err?.code)).toContain(50278));
  for (const minute of [1559, 1619]) {
    const before = bia.dms.length;
    for (const user of [ana, bia]) await setMinute(user, minute);
    await eventually(() => expect(bia.dms).toHaveLength(before + 1));
  }
  expect(ana.dms).toEqual([]);
});

test("a long rate limit is logged at a start, and fails the doctor's check at once", async () => {
  const valley = await openValley({ troubled: true });
  const { faults, token, apiUrl } = valley.sandbox;
  faults.failNext({ status: 429, retryAfterMs: 3_600_000 });
  const settings = readSettings({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl });
  await expect(checkToken(settings)).rejects.toThrow(/^Discord is rate-limiting .* for 3600 s/);

  faults.failNext({ status: 429, retryAfterMs: 5100, match: /commands$/ });
  await valley.restart();
  expect(valley.logs.map(({ msg }) => msg)).toContainEqual(expect.stringContaining("for 5 s; waiting"));
});

test("whoever is answered in English has the commands in English", async () => {
  const valley = await openValley();
  expect((await valley.user({ locale: "es-419" }).command("status")).text).toContain("/start");
  const { name_localizations } = valley.sandbox.commands.find(({ name }) => name === "comecar");
  expect([name_localizations["es-419"], name_localizations["pt-BR"]]).toEqual(["start", undefined]);
});

test.each([
  [{ integration_types_config: { 1: {} } }, "Guild Install"],
  [{ interactions_endpoint_url: "https://example.com" }, "Interactions Endpoint URL"],
  [{ bot_require_code_grant: true }, "Code Grant"],
])("a start names the portal's setting that would keep the bot idle: %o", async (portal, setting) => {
  expect((await fetchApplication({ get: async () => portal })).obstacle).toContain(setting);
});

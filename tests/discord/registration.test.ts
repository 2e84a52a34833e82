import { REST } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Registration, sameCommands } from "../../src/discord/registration.ts";
import { checkToken } from "../../src/hosting/checks/token.ts";
import { readSettings } from "../../src/settings.ts";
import { command, openSandbox, option } from "../sandbox/toy-bot.ts";
import { openValley } from "../support/valley.ts";

async function register(sandbox, definitions) {
  const log = { warn: vi.fn() };
  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  const registration = new Registration(rest, sandbox.applicationId, definitions, log);
  onTestFinished(() => registration.stop());
  await registration.start();
  return { registration, log };
}

test("a restart sends no commands, and still knows their ids", async () => {
  const valley = await openValley();
  const before = valley.sandbox.commands;
  await valley.restart();
  expect(valley.sandbox.commands).toBe(before);
  expect(valley.bot.registration.idOf("admin dar")).toBe(before.find(({ name }) => name === "admin").id);
});

test("what Discord adds, drops and reorders is no change, and whatever a definition says is", () => {
  const count = (extra) => command("a", [option(4, "n", extra)]);
  const stored = { id: "1", version: "2", type: 1, nsfw: false, dm_permission: true, name_localizations: null };
  const theirs = [
    { ...stored, name: "b", description: "b" },
    { ...stored, ...count({ min_value: 0 }) },
  ];
  const sameWith = (ours) => sameCommands([ours, command("b")], theirs);
  expect(sameWith(count({ min_value: 0, required: false, autocomplete: undefined }))).toBe(true);
  expect(sameWith(count({}))).toBe(false);
  expect(sameWith(count({ min_value: 0, required: true }))).toBe(false);
  expect(sameWith(count({ min_value: 0, name_localizations: { "en-US": "count" } }))).toBe(false);
  expect(sameWith({ ...count({ min_value: 0 }), default_member_permissions: "0" })).toBe(false);
  expect(sameCommands([command("b")], theirs)).toBe(false);
});

test.each([/^PUT/, /^GET/])("with commands in place, 503s to %s are retried after the start", async (match) => {
  const sandbox = await openSandbox();
  await register(sandbox, [command("old")]);
  sandbox.faults.failNext({ status: 503, count: 4, match });
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { registration, log } = await register(sandbox, [command("new")]);
  expect(log.warn).toHaveBeenCalledOnce();
  expect(sandbox.commands).toMatchObject([{ name: "old" }]);
  vi.advanceTimersByTime(5 * 60_000);
  vi.useRealTimers();
  await vi.waitUntil(() => registration.idOf("new"), 30_000);
});

test("with no commands in place, a failure stops the start", async () => {
  const sandbox = await openSandbox();
  sandbox.faults.failNext({ status: 503, count: 4, match: /^PUT/ });
  await expect(register(sandbox, [command("new")])).rejects.toThrow("Could not set the bot up");
});

const withScopes = (...scopes) => ({ oauth2_install_params: { scopes, permissions: "0" } });

test.each([
  [{ integration_types_config: { 0: withScopes("applications.commands") } }, "warning", "add the scope bot"],
  [{ integration_types_config: { 0: {}, 1: {} } }, "warning", "turn off Installation > User Install"],
  [{ integration_types_config: { 0: withScopes("applications.commands", "bot") } }, "ok", "Public Bot is off"],
  [{ bot_public: true }, "ok", "anybody can add it"],
])("doctor reads the portal's settings: %j", async (portal, level, words) => {
  const { token, apiUrl } = await openSandbox({ portal });
  const verdict = await checkToken(readSettings({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl }));
  expect(verdict).toEqual({ level, text: expect.stringContaining(words) });
});

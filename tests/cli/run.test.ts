import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-root.ts";
import { connectedMachine, exported, follow, machine, oneLine, withoutSettings } from "./command.ts";

/** It accepts requests and never answers. */
async function silentServer() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: String(server.address().port) };
}

const CREATED = expect.stringMatching(oneLine(/Created a new database/));
const failure = (pattern) => ({ code: 1, stdout: "", stderr: expect.stringMatching(oneLine(pattern)) });

test("a bad setting, a bad token and a busy port each give one line", async () => {
  const { run } = await connectedMachine();
  const { port } = await silentServer();
  expect(await run([], { GAME_SPEED: "fast" })).toEqual(failure(/GAME_SPEED must be/));
  expect(await run([], { DISCORD_TOKEN: "wrong" })).toEqual({ ...failure(/refused DISCORD_TOKEN/), stdout: CREATED });
  expect(await run([], { DISCORD_TOKEN: "", NODE_ENV: "production" })).toEqual(failure(/DISCORD_TOKEN is not set/));
  expect(await run([], { METRICS_PORT: port })).toEqual(failure(/METRICS_PORT/));
  expect(await run([], { DISCORD_TOKEN: "", SANDBOX_PORT: port })).toEqual(failure(/SANDBOX_PORT/));
  expect(await run([], { DATABASE_URL: "file:." })).toEqual(failure(/DATABASE_URL/));
});

test("it reads a .env from Windows, under the environment", async () => {
  const { sandbox } = await connectedMachine();
  const { folder, start } = machine({ DISCORD_API_URL: sandbox.apiUrl, GAME_SPEED: "2" });
  const lines = [`DISCORD_TOKEN = "${sandbox.token}"`, "DATABASE_URL=file:minha roça/jogo.db", "GAME_SPEED=wrong"];
  writeFileSync(join(folder, ".env"), `\uFEFF${lines.join("\r\n")}`, "utf16le");
  await start().printed(/Invite the bot/);
  expect(existsSync(join(folder, "minha roça", "jogo.db"))).toBe(true);
});

test("a second bot on the same file is refused, and so is a restore, while the first plays on", async () => {
  const host = await connectedMachine();
  await host.startBot();
  const ana = await host.farmer();
  await host.run(["backup", "copy.db"]);
  expect(await host.run()).toEqual(failure(/Another bot is already running/));
  expect(await host.run(["restore", "copy.db"])).toEqual(failure(/A bot is running/));
  await ana.command("dormir");
  expect((await exported(ana)).day).toBe(2);
});

test("signals in the middle of play lose nothing that was answered", async () => {
  const host = await connectedMachine();
  const bot = await host.startBot();
  const ana = await host.farmer();
  let answered = 0;
  const nights = Array.from({ length: 20 }, () => ana.command("dormir").then(() => answered++, String));
  await nights[0];
  bot.stop("SIGINT");
  expect(await bot.stop("SIGTERM")).toMatchObject({ code: 0, stderr: "" });

  await host.startBot();
  expect((await exported(ana)).day).toBe(1 + answered);
});

test("a signal ends a start that is waiting for Discord, which is unhealthy meanwhile", async () => {
  const discord = await silentServer();
  const { server, port } = await silentServer();
  server.close();
  const bot = machine().start([], {
    DISCORD_TOKEN: "token",
    DISCORD_API_URL: `http://127.0.0.1:${discord.port}`,
    METRICS_PORT: port,
  });
  await once(discord.server, "request");
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(503);
  expect(await bot.stop()).toEqual({ code: 0, stdout: CREATED, stderr: "" });
});

test("npm start passes a signal on", async () => {
  const { sandbox, folder } = await connectedMachine();
  const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, DATABASE_URL: `file:${folder}/game.db` };
  const npm = follow(spawn("npm", ["start"], { cwd: packagePath(), env: { ...withoutSettings(), ...env } }));
  await npm.printed(/Invite the bot/);
  expect((await npm.stop()).code).toBe(0);
});

test("health follows the gateway, and metrics count the play", async () => {
  const host = await connectedMachine();
  const bot = await host.startBot({ METRICS_PORT: "0" });
  const url = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const health = async () => (await fetch(`${url}/health`)).status;
  const metrics = async () => (await fetch(`${url}/metrics`)).text();
  const patiently = { timeout: 60_000 };
  await (await host.farmer()).command("dormir");

  for (const line of [
    /^vale_command_duration_seconds_count\{command="dormir"\} 1$/m,
    /^vale_commit_batch_size_count [1-9]/m,
    /^vale_cron_lag_seconds_count [1-9]/m,
    /^vale_cache_lookups_total\{result="hit"\} [1-9]/m,
    /^vale_cache_lookups_total\{result="miss"\} [1-9]/m,
    /^vale_last_backup_timestamp_seconds [1-9]/m,
    /^vale_healthy 1$/m,
  ]) {
    await expect.poll(metrics, patiently).toMatch(line);
  }
  expect(await health()).toBe(200);
  host.sandbox.faults.dropGateway({ hold: true });
  await expect.poll(health, patiently).toBe(503);
  host.sandbox.faults.restoreGateway();
  await expect.poll(health, patiently).toBe(200);
});

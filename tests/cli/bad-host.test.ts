// Machines that are not as they should be.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-root.ts";
import { scratchFolder } from "../support/database.ts";
import { connectedMachine, exported, follow, machine, oneLine, withoutSettings } from "./command.ts";

const DAY_MS = 86_400_000;
const NO_CANVAS = { NAPI_RS_NATIVE_LIBRARY_PATH: "/nowhere/skia.node" };

/** Settings that run some code in the process before the command starts. */
const preloading = (code) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` });

test("with no canvas binary it plays without pictures, says so once, and the doctor says why", async () => {
  const host = await connectedMachine();
  const bot = await host.startBot(NO_CANVAS);
  const ana = await host.farmer();
  for (const command of ["status", "dormir", "status"]) expect((await ana.command(command)).files).toEqual([]);
  expect((await exported(ana)).day).toBe(2);
  const { code, stdout } = await bot.stop();
  expect([code, stdout.match(/without its picture/g).length]).toEqual([0, 1]);
  expect(await host.run(["doctor"], NO_CANVAS)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/warn +pictures.*canvas does not load.*npm ci/),
  });
});

test("an empty variable does not hide the value in .env", async () => {
  const { folder, run } = machine({ DATABASE_URL: "", GAME_SPEED: '""' });
  writeFileSync(join(folder, ".env"), "DATABASE_URL=file:mine.db");
  expect((await run(["backup"])).stderr).toContain(join(folder, "mine.db"));
  writeFileSync(join(folder, ".env"), "GAME_SPEED=wrong");
  expect((await run(["backup"])).stderr).toContain("GAME_SPEED must be");
});

test.skipIf(!existsSync("/dev/full")).each(["a full disk", "a closed pipe", "a pipe that nobody reads"])(
  "with its log on %s, it plays through a hang-up and stops when told",
  async (kind) => {
    const { sandbox, folder, farmer } = await connectedMachine();
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    const output = kind === "a full disk" ? full : "pipe";
    const env = {
      ...withoutSettings(),
      ...NO_CANVAS,
      // More than a pipe holds.
      ...preloading('process.once("SIGUSR2", () => console.log("x".repeat(2e6)))'),
      DISCORD_TOKEN: sandbox.token,
      DISCORD_API_URL: sandbox.apiUrl,
    };
    const bot = spawn(process.execPath, [packagePath()], { cwd: folder, env, stdio: ["ignore", output, output] });
    onTestFinished(() => void bot.kill("SIGKILL"));
    if (kind === "a closed pipe") bot.stdout.destroy();
    // The first backup follows the connection.
    await expect.poll(() => existsSync(join(folder, "data", "backups")), { timeout: 60_000 }).toBe(true);
    bot.kill("SIGUSR2");
    bot.kill("SIGHUP");

    const ana = await farmer();
    // It logs that it has no picture.
    await ana.command("status");
    await ana.command("dormir");
    expect((await exported(ana)).day).toBe(2);
    bot.kill("SIGTERM");
    expect(await once(bot, "exit")).toEqual([0, null]);
  },
);

test.each([-DAY_MS, DAY_MS])(
  "when the system clock jumps by %i ms, the game's does not, and real dates follow",
  async (jump) => {
    const host = await connectedMachine();
    const bot = await host.startBot(
      preloading(`const { now } = Date; let shift = 0; Date.now = () => now() + shift;
      process.on("SIGUSR2", () => { shift = ${jump}; console.log("jumped"); });`),
    );
    const ana = await host.farmer();
    await ana.command("coletar", { item: "madeira" });
    const sleepBy = async () => 1000 * Number(/<t:(\d+):t>/.exec((await ana.command("status")).text)[1]);
    const before = await sleepBy();
    void bot.stop("SIGUSR2");
    await bot.printed(/jumped/);
    // Long enough for a heartbeat and a tick.
    await sleep(2000);
    expect(Math.abs((await sleepBy()) - before - jump)).toBeLessThan(60_000);
    expect(await exported(ana)).toMatchObject({ day: 1, time: expect.stringMatching(/^0[67]:/) });
  },
);

// Node cannot open a terminal, and Python can.
const CLOSE_TERMINAL_THEN_STOP = `
import os, pty, signal, sys, time
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
shown = b""
while b"Play in the sandbox" not in shown: shown += os.read(terminal, 4096)
os.close(terminal)
time.sleep(0.5)
assert os.waitpid(pid, os.WNOHANG)[0] == 0, "ended at the hang-up"
os.kill(pid, signal.SIGTERM)
print("status", os.waitpid(pid, 0)[1])`;

test.skipIf(spawnSync("python3", ["-c", "import pty"]).status !== 0)(
  "it outlives its terminal, and stops cleanly",
  async () => {
    const args = ["-c", CLOSE_TERMINAL_THEN_STOP, process.execPath, packagePath()];
    const python = follow(spawn("python3", args, { cwd: scratchFolder(), env: withoutSettings() }));
    expect(await python.exited).toEqual({ code: 0, stdout: "status 0\n", stderr: "" });
  },
);

test.each(["18.20.5", "20.18.3", "22.11.0", "23.1.0"])("Node %s is told which to install", async (version) => {
  const pretend = preloading(`Object.defineProperty(process.versions, "node", { value: "${version}" })`);
  expect(await machine(pretend).run()).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(oneLine(new RegExp(`Node ${version}\\. Install Node 24`))),
  });
});

test("`node .` before a build says how to build", async () => {
  const cwd = scratchFolder();
  for (const file of ["package.json", "index.js"]) copyFileSync(packagePath(file), join(cwd, file));
  expect(await follow(spawn(process.execPath, ["."], { cwd })).exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(oneLine(/npm ci/)),
  });
});

test("a production install of a clone brings the tools that build it", async () => {
  const options = { cwd: packagePath(), env: { PATH: process.env.PATH, NODE_ENV: "production" } };
  const { stdout } = await follow(spawn("npm", ["ls", "--depth=0", "--omit=dev", "tsx"], options)).exited;
  expect(stdout).toContain("tsx@");
});

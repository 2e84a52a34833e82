// The built command, run as a host runs it. .ci/install-check points these at installed copies.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { packagePath } from "../../src/package-root.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { SETTING_NAMES } from "../../src/settings.ts";
import { scratchFolder } from "../support/database.ts";

const NODE = process.env.INSTALLED_NODE ?? process.execPath;
const COMMAND = process.env.INSTALLED_COMMAND ?? packagePath("dist", "src", "cli.js");

/** A developer's own token or database must never reach a test. */
export const withoutSettings = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name)));

/** Follows a process, and kills it if it outlives the test. */
export function follow(child) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(() => {
    child.kill("SIGKILL");
    return exited;
  });
  return {
    exited,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    async printed(pattern) {
      while (!pattern.test(output.stdout)) {
        const ended = await Promise.race([once(child.stdout, "data").then(() => undefined), exited]);
        if (ended && !pattern.test(output.stdout)) throw new Error(`It ended first: ${JSON.stringify(ended)}`);
      }
      return pattern.exec(output.stdout)[0];
    },
  };
}

/** An empty working directory. */
export function machine(baseEnv = {}) {
  const folder = scratchFolder();
  const start = (args = [], env = {}) =>
    follow(
      spawn(NODE, [COMMAND, ...args], {
        cwd: folder,
        env: { ...withoutSettings(), EMOJIS: "unicode", ...baseEnv, ...env },
      }),
    );
  return { folder, start, run: (args, env) => start(args, env).exited };
}

/** A working directory whose environment has the token of a sandbox. */
export async function connectedMachine() {
  const sandbox = await startSandbox({ responseWindowMs: 30_000 });
  sandbox.faults.lagDateHeader(27_000);
  onTestFinished(() => sandbox.close());
  const host = machine({ DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl });
  return {
    ...host,
    sandbox,
    async startBot(env) {
      const bot = host.start([], env);
      await bot.printed(/Invite the bot/);
      return bot;
    },
    async farmer(name = "Ana") {
      const user = sandbox.user({ name });
      await user.command("comecar", { nome: name, mundo: "campo", regiao: "fazenda" });
      return user;
    },
  };
}

export async function exported(user) {
  const { files } = await user.command("exportar");
  return files[0] && JSON.parse(files[0].bytes.toString());
}

export const oneLine = (pattern) => new RegExp(`^[^\\n]*${pattern.source}[^\\n]*\\n$`);

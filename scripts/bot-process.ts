import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { packagePath } from "../src/package-root.ts";
import type { Sandbox } from "../src/sandbox/sandbox.ts";

export interface BotProcess {
  readonly child: ChildProcess;
  /** Resolves to the exit code, or null if the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a compiled bot as a process of its own behind the sandbox, and waits until it has printed that it is ready. */
export async function spawnBot(
  sandbox: Sandbox,
  settings: Readonly<Record<string, string>>,
  script = packagePath("dist", "src", "cli.js"),
): Promise<BotProcess> {
  const child = spawn(process.execPath, [...(process.env.BOT_NODE_FLAGS?.split(" ") ?? []), script], {
    // Away from the checkout, whose .env may hold a real token's settings.
    cwd: tmpdir(),
    env: {
      PATH: process.env.PATH,
      DISCORD_TOKEN: sandbox.token,
      DISCORD_API_URL: sandbox.apiUrl,
      LOG_LEVEL: "error",
      EMOJIS: "unicode",
      ...settings,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit").then(([code]) => code as number | null);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", (chunk: Buffer) => {
      if (chunk.includes("oauth2/authorize")) resolve();
      else if (!chunk.includes("Created a new database")) process.stderr.write(chunk);
    });
    void exited.then((code) => reject(new Error(`The bot exited with ${code} before it was ready`)));
  });
  return {
    child,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

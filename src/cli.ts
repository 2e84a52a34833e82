#!/usr/bin/env node
import { config } from "dotenv";
import { createLog } from "./log.ts";
import { startBot } from "./main.ts";
import { startSandbox } from "./sandbox/sandbox.ts";
import { readSettings } from "./settings.ts";
import { StartupError } from "./startup-error.ts";

function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

async function run(): Promise<void> {
  config({ quiet: true });
  const given = readSettings(process.env);
  if (!given.DISCORD_TOKEN && given.NODE_ENV === "production") {
    throw new StartupError("DISCORD_TOKEN is not set, and the sandbox does not run under NODE_ENV=production.");
  }
  const sandbox = given.DISCORD_TOKEN
    ? undefined
    : await startSandbox({
        port: given.SANDBOX_PORT,
        botName: "Vale do Ipê",
        botIcon: "🌼",
        suggestions: ["comecar", "status", "ajuda"],
      });
  const settings = {
    ...given,
    DISCORD_TOKEN: given.DISCORD_TOKEN ?? sandbox?.token ?? "",
    DISCORD_API_URL: sandbox?.apiUrl ?? given.DISCORD_API_URL,
    DATABASE_URL: sandbox ? "file:data/sandbox.db" : (given.DATABASE_URL ?? "file:data/vale-do-ipe.db"),
  };
  const bot = await startBot({
    settings,
    sandboxed: sandbox !== undefined,
    log: createLog(settings.LOG_LEVEL),
    onFatal: fail,
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop().then(() => process.exit(0)));
  console.log(sandbox ? `Play in the sandbox: ${sandbox.pageUrl}` : `Invite the bot to a server: ${bot.inviteLink}`);
}

await run().catch((error: unknown) => {
  if (error instanceof StartupError) fail(error.message);
  throw error;
});

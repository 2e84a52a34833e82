// A bot with what a host runs around it: the sandbox when there is no token, backups and monitoring.
import type { Logger } from "pino";
import { drawnEntries } from "../content/drawn-entries.ts";
import { type RunningBot, startBot } from "../main.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Settings } from "../settings.ts";
import { StartupError } from "../startup-error.ts";
import { listBackups } from "../store/sqlite/backups.ts";
import { startBackups } from "./backup-schedule.ts";
import { watchForDamage } from "./damage-watch.ts";
import { DEFAULT_DATABASE_URL, databaseFile, requireTokenInProduction, SANDBOX_DATABASE_URL } from "./modes.ts";
import type { Monitor } from "./monitor.ts";

export interface Host {
  /** What to tell whoever started it. */
  readonly greeting: string;
  readonly inHand: RunningBot["inHand"];
  stop(): Promise<void>;
}

async function openSandbox(settings: Settings): Promise<Sandbox> {
  const { startSandbox } = await import("../sandbox/sandbox.ts");
  return startSandbox({
    port: settings.SANDBOX_PORT,
    botName: "Vale do Ipê",
    botIcon: "🌼",
    // It forgets its emojis when it stops, so each start uploads them all.
    rates: { emojis: { limit: 2000, windowMs: 1000 } },
    suggestions: ["comecar", "status", "ajuda"],
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== "listen") throw error;
    throw new StartupError(`Cannot serve the sandbox (${error.message}). Set another SANDBOX_PORT.`);
  });
}

/** A failure leaves ports open: the process is expected to end. */
export async function startHost(given: Settings, log: Logger, onFatal: (reason: string) => void): Promise<Host> {
  requireTokenInProduction(given);
  const sandbox = given.DISCORD_TOKEN ? undefined : await openSandbox(given);
  const settings = {
    ...given,
    DISCORD_TOKEN: sandbox?.token ?? given.DISCORD_TOKEN ?? "",
    DISCORD_API_URL: sandbox?.apiUrl ?? given.DISCORD_API_URL,
    DATABASE_URL: sandbox ? SANDBOX_DATABASE_URL : (given.DATABASE_URL ?? DEFAULT_DATABASE_URL),
  };
  const file = databaseFile(settings.DATABASE_URL);

  let isHealthy = (): boolean => false;
  let monitor: Monitor | undefined;
  if (settings.METRICS_PORT !== undefined) {
    const { serveMonitor } = await import("./monitor.ts");
    monitor = await serveMonitor(settings.METRICS_HOST, settings.METRICS_PORT, {
      isHealthy: () => isHealthy(),
      lastBackupAt: () => (file ? listBackups(file)[0]?.at : undefined),
    });
  }

  // Not through the log, which may be silenced, nor the greeting, which a failed start never reaches.
  const onCreated = (): void => console.log(`Created a new database, with no saves, in ${file ?? "PostgreSQL"}`);
  const bot = await startBot({
    settings,
    log,
    onFatal,
    onCreated,
    sandboxed: Boolean(sandbox),
    emojiSprites: settings.EMOJIS === "sprites" ? drawnEntries().flatMap(({ sprite }) => sprite || []) : [],
    telemetry: monitor?.telemetry,
  });
  const damage = file ? watchForDamage(file, log) : undefined;
  isHealthy = () => bot.isHealthy() && !bot.play.database.isDamaged && (damage?.isSound() ?? true);
  const backups = file && settings.BACKUP_HOURS > 0 ? startBackups(file, settings, log) : undefined;

  const wayIn = sandbox
    ? `DISCORD_TOKEN is not set, so this is a local stand-in for Discord.\nPlay in the sandbox: ${sandbox.pageUrl}`
    : `Invite the bot to a server: ${bot.inviteLink}`;
  return {
    greeting: monitor ? `Health and metrics: ${monitor.url}/health and /metrics\n${wayIn}` : wayIn,
    inHand: bot.inHand,
    async stop() {
      isHealthy = () => false;
      // First, so that the bot's connection is the last to close, and merges the log into the database.
      await Promise.all([backups?.stop(), damage?.stop()]);
      await bot.stop();
      monitor?.close();
      await sandbox?.close();
    },
  };
}

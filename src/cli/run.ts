import { closeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import { growHeapWhenBusy, keepHeapSmall } from "../hosting/heap.ts";
import type { Host } from "../hosting/host.ts";
import { StartupError } from "../startup-error.ts";

/** A start that takes longer is waiting for Discord, and all that it has done so far is on disk. */
const START_GRACE_MS = 3000;
/** Inside the 30 s that the systemd unit allows. */
const STOP_DEADLINE_MS = 25_000;
const FLUSH_DEADLINE_MS = 1000;

async function start(ending: AbortController): Promise<Host | undefined> {
  const [{ loadSettings }, { createLog }] = await Promise.all([import("../hosting/env-file.ts"), import("../log.ts")]);
  const settings = loadSettings();
  const { startHost } = await import("../hosting/host.ts");
  if (ending.signal.aborted) return undefined;
  return startHost(settings, createLog(settings.LOG_LEVEL), (reason) => ending.abort(new StartupError(reason)));
}

async function stop(host: Host): Promise<void> {
  const stopped = await Promise.race([host.stop().then(() => true), sleep(STOP_DEADLINE_MS, false)]);
  if (!stopped) throw new StartupError("Gave up waiting for the work in hand. All that players were told is saved.");
}

/** Play goes on when the terminal is closed or the log's disk is full. Node undoes `nohup`, so it must be asked here. */
function outliveOutput(): void {
  process.on("SIGHUP", () => undefined);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  // As it exits, Node resets each terminal that it started with, and crashes on one that is gone.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

export async function main(): Promise<number> {
  keepHeapSmall();
  // Pictures have a font of their own, and the canvas library would read every one on the machine.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  outliveOutput();
  const ending = new AbortController();
  const ended = new Promise<void>((resolve) => ending.signal.addEventListener("abort", () => resolve()));
  // Before the slow imports, and for every signal: under npm, one Ctrl+C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => ending.abort());

  const host = await Promise.race([start(ending), ended.then(() => sleep(START_GRACE_MS, undefined))]);
  if (host) {
    growHeapWhenBusy(host.inHand);
    if (!ending.signal.aborted) console.log(host.greeting);
    await ended;
    await stop(host);
  }
  // A log that nobody reads any more is not waited for.
  setTimeout(() => process.exit(), FLUSH_DEADLINE_MS).unref();
  if (ending.signal.reason instanceof StartupError) throw ending.signal.reason;
  return 0;
}

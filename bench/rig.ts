// What the measures share: a sandbox, scratch databases, and the builds to compare.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type BotProcess, spawnBot } from "../scripts/bot-process.ts";
import { packagePath } from "../src/package-root.ts";
import { type Sandbox, startSandbox } from "../src/sandbox/sandbox.ts";
import { populate, userIdOf, withPlay } from "../tests/support/saves.ts";
import { fillServer } from "./busy-server.ts";
import { populateByCopying } from "./crowd.ts";
import type { Player, Throughput } from "./load.ts";

export const PLAYERS = 500;
export const CROWD = 100_000;

/** Discord takes a deferred answer for this long, and a large server's reset takes minutes. */
const TOKEN_LIFE_MS = 15 * 60_000;

export const SCRIPTS = {
  bot: packagePath("dist", "src", "cli.js"),
  usual: join(import.meta.dirname, "yardsticks", "usual.js"),
  ceiling: join(import.meta.dirname, "yardsticks", "ceiling.js"),
  bare: join(import.meta.dirname, "yardsticks", "bare.js"),
};
export type Build = keyof typeof SCRIPTS;

export interface Finding {
  readonly measure: string;
  readonly result: string;
  readonly target?: string;
  readonly met?: boolean;
}

export type Measure = (rig: Rig) => Promise<Finding[]>;

export class Rig {
  readonly sandbox: Sandbox;
  /** How long each timed run lasts. */
  readonly seconds: number;
  readonly #folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-bench-"));
  #databases = 0;
  readonly #originals = new Map<string, string>();

  private constructor(sandbox: Sandbox, seconds: number) {
    this.sandbox = sandbox;
    this.seconds = seconds;
  }

  static async open(seconds: number): Promise<Rig> {
    return new Rig(await startSandbox({ history: false, responseWindowMs: TOKEN_LIFE_MS }), seconds);
  }

  emptyDatabase(): string {
    return `file:${join(this.#folder, `${++this.#databases}.db`)}`;
  }

  async newSaves(url = this.emptyDatabase(), size = PLAYERS): Promise<string> {
    await withPlay(url, (play) => populate(play, { guildId: this.sandbox.guildId, size }));
    return url;
  }

  /** A fresh copy of a database with 100,000 new saves in one server. */
  crowdedDatabase(): Promise<string> {
    return this.#copyOf("crowded", (url) =>
      withPlay(url, (play) => populateByCopying(play, { guildId: this.sandbox.guildId, size: CROWD }, false)),
    );
  }

  /** A fresh copy of a database in whose one server this many players take part in everything. */
  busyDatabase(size: number): Promise<string> {
    return this.#copyOf(`busy ${size}`, (url) => withPlay(url, (play) => fillServer(play, this.sandbox.guildId, size)));
  }

  async #copyOf(name: string, fill: (url: string) => Promise<unknown>): Promise<string> {
    const original = this.#originals.get(name) ?? this.emptyDatabase();
    if (!this.#originals.has(name)) await fill(original);
    this.#originals.set(name, original);
    const copy = this.emptyDatabase();
    copyFileSync(pathOf(original), pathOf(copy));
    return copy;
  }

  players(count: number, first = 0): Player[] {
    return Array.from({ length: count }, (_, index) => ({
      user: this.sandbox.user({ id: userIdOf(first + index) }),
      step: 0,
      seat: { number: index, neighbourId: userIdOf(first + ((index + 1) % count)) },
    }));
  }

  async running<Result>(build: Build, url: string, use: (bot: BotProcess) => Promise<Result>): Promise<Result> {
    // A warning says why a measure hangs: on an overloaded machine, interactions that come too late are dropped.
    const settings = { DATABASE_URL: url, BACKUP_HOURS: "0", LOG_LEVEL: "warn" };
    const bot = await spawnBot(this.sandbox, settings, SCRIPTS[build]);
    try {
      // Its players would otherwise wait a quarter of an hour for their answers.
      const died = once(bot.child, "exit").then(([code]) => Promise.reject(new Error(`${build} exited with ${code}`)));
      return await Promise.race([use(bot), died]);
    } finally {
      await bot.stop();
    }
  }

  async close(): Promise<void> {
    await this.sandbox.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

export function pathOf(url: string): string {
  return url.replace(/^file:/, "");
}

/** Of the bot and the processes that it has started. A page that two of them share counts twice. */
export async function residentMegabytes({ child }: BotProcess): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const processes = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const ours = processes.filter(([pid, parent]) => pid === child.pid || parent === child.pid);
  return Math.round(ours.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) / 1024);
}

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;

export const rateOf = ({ perSecond }: Throughput): string => `${Math.round(perSecond)}/s`;

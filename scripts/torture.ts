// Kills the bot at random under load, and checks after each restart that what it acknowledged is there exactly once.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import Sqlite from "better-sqlite3";
import { type SandboxUser, startSandbox } from "../src/sandbox/sandbox.ts";
import { spawnBot } from "./bot-process.ts";

const PLAYERS = 64;
const GATHERS_A_DAY = 6;
const LONGEST_LIFE_MS = 600;

interface Farmer {
  readonly user: SandboxUser;
  /** Gathers and sleeps that the bot said it had done, or that were found done after a crash. */
  done: number;
  /** Whether one more was sent and never answered: it may be on disk or not. */
  inDoubt: boolean;
}

const isSleep = (step: number): boolean => step % (GATHERS_A_DAY + 1) === GATHERS_A_DAY;

/** Plays one command at a time until the bot stops answering. */
async function work(farmer: Farmer): Promise<void> {
  for (;;) {
    farmer.inDoubt = true;
    const sleeping = isSleep(farmer.done);
    const sent = sleeping ? farmer.user.command("dormir") : farmer.user.command("coletar", { item: "madeira" });
    const reply = await sent.catch(() => undefined);
    if (!reply) return;
    assert.match(reply.text, sleeping ? /Good morning/ : /You gathered/);
    farmer.done += 1;
    farmer.inDoubt = false;
  }
}

/** Returns whether the command in doubt had been applied. */
async function verify(farmer: Farmer): Promise<boolean> {
  const { files } = await farmer.user.command("exportar");
  const { year, season, day, energy, skills, inventory } = JSON.parse(String(files[0]?.bytes));
  const sleeps = (year - 1) * 112 + ["primavera", "verao", "outono", "inverno"].indexOf(season) * 28 + day - 1;
  const stored = skills.coleta + sleeps;
  const landed = farmer.inDoubt && stored === farmer.done + 1;
  assert.equal(stored, farmer.done + Number(landed), "an acknowledged action was lost, or one was applied twice");
  assert.equal(energy, 100 - 5 * (skills.coleta - sleeps * GATHERS_A_DAY), "an action was half applied");
  assert.ok((inventory.madeira ?? 0) >= skills.coleta, "an action was half applied");
  farmer.done = stored;
  farmer.inDoubt = false;
  return landed;
}

function checkIntegrity(path: string): void {
  const database = new Sqlite(path, { readonly: true });
  assert.equal(database.pragma("integrity_check", { simple: true }), "ok");
  assert.deepEqual(database.pragma("foreign_key_check"), []);
  database.close();
}

const rounds = Number(parseArgs({ options: { rounds: { type: "string", default: "200" } } }).values.rounds);
const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-torture-"));
const path = join(folder, "game.db");
// So slow a clock that no forced sleep adds to the count of days.
const settings = { DATABASE_URL: `file:${path}`, GAME_SPEED: "0.01", BACKUP_HOURS: "0" };
const sandbox = await startSandbox({ history: false, responseWindowMs: 60_000 });
sandbox.faults.lagDateHeader(57_000);
let bot = await spawnBot(sandbox, settings);
try {
  const farmers = Array.from(
    { length: PLAYERS },
    (): Farmer => ({ user: sandbox.user({ locale: "en-US" }), done: 0, inDoubt: false }),
  );
  await Promise.all(
    farmers.map(({ user }) => user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" })),
  );

  let landedUnanswered = 0;
  for (let round = 1; round <= rounds; round++) {
    const load = Promise.all(farmers.map(work));
    await Promise.race([load, sleep(randomInt(20, LONGEST_LIFE_MS))]);
    await bot.stop("SIGKILL");
    // Answers that the bot sent before it died may still be in the socket's buffer.
    await sleep(50);
    sandbox.faults.expireTokens();
    await load;

    bot = await spawnBot(sandbox, settings);
    checkIntegrity(path);
    landedUnanswered += (await Promise.all(farmers.map(verify))).filter(Boolean).length;
    if (round % 20 === 0) console.log(`${round} of ${rounds} kills`);
  }

  const actions = farmers.reduce((total, farmer) => total + farmer.done, 0);
  assert.ok(actions > rounds, "the bot did no work between kills");
  assert.equal(await bot.stop(), 0, "SIGTERM must exit 0");
  console.log(
    `${rounds} kills, ${actions} actions: none lost, none applied twice. ${landedUnanswered} were saved but not yet answered.`,
  );
} finally {
  await bot.stop("SIGKILL");
  await sandbox.close();
  rmSync(folder, { recursive: true, force: true });
}

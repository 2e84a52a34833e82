// npm run torture -- [--rounds N] [--postgres URL]
// Kills the bot at random under load, and checks after each restart that what it acknowledged is there exactly once.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Sandbox, startSandbox } from "../src/sandbox/sandbox.ts";
import { addTo } from "../src/services/kernel/inventory.ts";
import { isPostgresUrl, sqlitePathOf } from "../src/store/open.ts";
import { readSqlite } from "../src/store/sqlite/file.ts";
import { type BotProcess, spawnBot } from "./bot-process.ts";
import { withScratchSchema } from "./scratch-schema.ts";
import { hireDealers } from "./torture/dealers.ts";
import { hireFarmers } from "./torture/farmers.ts";
import type { Worker } from "./torture/worker.ts";

const LONGEST_LIFE_MS = 600;
/** The first life lasts until every worker has finished a step, so that no kind goes untried in a short run. */
const USUAL_FIRST_LIFE_MS = 5000;
const LONGEST_FIRST_LIFE_MS = 60_000;

function checkIntegrity(url: string): void {
  if (isPostgresUrl(url)) return;
  readSqlite(sqlitePathOf(url), (database) => {
    assert.equal(database.pragma("integrity_check", { simple: true }), "ok");
    assert.deepEqual(database.pragma("foreign_key_check"), []);
  });
}

async function live(workers: readonly Worker[]): Promise<void> {
  const deadline = Date.now() + LONGEST_FIRST_LIFE_MS;
  while (workers.some(({ done }) => done === 0)) {
    assert.ok(Date.now() < deadline, "some kind of step was never finished");
    await sleep(10);
  }
  await sleep(randomInt(20, LONGEST_LIFE_MS));
}

async function crashUnderLoad(sandbox: Sandbox, bot: BotProcess, workers: readonly Worker[]): Promise<void> {
  const load = Promise.all(workers.map((worker) => worker.workUntilCrash()));
  await Promise.race([load, live(workers)]);
  await bot.stop("SIGKILL");
  // Answers that the bot sent before it died may still be in the socket's buffer, and some steps begin with a pause.
  const expiring = setInterval(() => sandbox.faults.expireTokens(), 50);
  await load.finally(() => clearInterval(expiring));
}

async function torture(sandbox: Sandbox, url: string, rounds: number): Promise<void> {
  // So slow a clock that no forced sleep adds to the count of days.
  const settings = { DATABASE_URL: url, GAME_SPEED: "0.01", BACKUP_HOURS: "0" };
  const dealers = await hireDealers(sandbox, url, USUAL_FIRST_LIFE_MS + rounds * LONGEST_LIFE_MS);
  let bot = await spawnBot(sandbox, settings);
  try {
    const crews = [dealers, await hireFarmers(sandbox)];
    const workers = crews.flatMap((crew) => crew.workers);
    let landedUnanswered = 0;
    for (let round = 1; round <= rounds; round++) {
      await crashUnderLoad(sandbox, bot, workers);
      bot = await spawnBot(sandbox, settings);
      checkIntegrity(url);
      for (const crew of crews) landedUnanswered += await crew.audit();
      if (round % 20 === 0) console.log(`${round} of ${rounds} kills`);
    }
    assert.equal(await bot.stop(), 0, "SIGTERM must exit 0");

    const steps: Record<string, number> = {};
    for (const { kind, done } of workers) addTo(steps, kind, done);
    const counts = Object.entries(steps).map(([kind, count]) => `${count} ${kind}`);
    console.log(`${rounds} kills among ${counts.join(", ")}.`);
    console.log(
      `None lost, none applied twice, all gold and goods accounted for. ${landedUnanswered} were saved but not yet answered.`,
    );
  } finally {
    await bot.stop("SIGKILL");
  }
}

const { values } = parseArgs({ options: { rounds: { type: "string", default: "200" }, postgres: { type: "string" } } });
const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-torture-"));
const sandbox = await startSandbox({ history: false, responseWindowMs: 60_000 });
sandbox.faults.lagDateHeader(57_000);
try {
  const run = (url: string): Promise<void> => torture(sandbox, url, Number(values.rounds));
  await (values.postgres ? withScratchSchema(values.postgres, run) : run(`file:${join(folder, "game.db")}`));
} finally {
  await sandbox.close();
  rmSync(folder, { recursive: true, force: true });
}

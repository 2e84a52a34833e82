// Compiled bots, each a process of its own, behind one sandbox and on one PostgreSQL database.
import { expect, onTestFinished } from "vitest";
import { spawnBot } from "../../scripts/bot-process.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { queryPostgres, scratchPostgresUrl } from "../support/database.ts";

/** So slow that no game minute passes during a test. */
export const STANDING_STILL = "0.001";

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });

export async function openCluster(url = scratchPostgresUrl()) {
  const sandbox = await startSandbox({ shards: 2, responseWindowMs: 30_000 });
  sandbox.faults.lagDateHeader(27_000);
  const bots = [];
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.stop("SIGKILL")));
    await sandbox.close();
  });

  async function start(shardId, settings) {
    const defaults = { DATABASE_URL: url, SHARD_COUNT: "2", SHARD_IDS: String(shardId), GAME_SPEED: STANDING_STILL };
    const bot = await spawnBot(sandbox, { ...defaults, ...settings });
    bots.push(bot);
    return bot;
  }

  return {
    sandbox,
    query: (sql) => queryPostgres(url, sql),

    /** One process for each shard id given, all started at once. */
    start: (shardIds, settings = {}) => Promise.all(shardIds.map((shardId) => start(shardId, settings))),

    /** Players with their clocks running, each in a server of their own on this shard of two. */
    farmers: (shard, count) =>
      Promise.all(
        Array.from({ length: count }, async () => {
          const user = sandbox.user({ locale: "en-US", guildId: sandbox.addGuild({ shard }) });
          await user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
          await user.command("coletar", { item: "madeira" });
          return user;
        }),
      ),

    /** In the order of `users`. */
    async savesOf(users) {
      const rows = await queryPostgres(url, 'SELECT * FROM "Save"');
      return users.map((user) => rows.find(({ userId }) => userId === user.id));
    },
  };
}

// The queries behind the cron job: which saves are due, and moving clocks past a time when the bot was down.
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Client, Database } from "./database.ts";

export interface Shard {
  readonly shardId: number;
  readonly shardCount: number;
}

/** The longest overdue first. It reads only the due end of an index, so idle saves cost nothing. */
export function duePlayers(database: Database, shard: Shard, now: number, limit: number): Promise<PlayerKey[]> {
  return database.read(
    (client) => client.$queryRaw<PlayerKey[]>`
      SELECT "guildId", "userId" FROM "Save"
      WHERE "dueAt" <= ${BigInt(now)} AND "shardKey" % ${shard.shardCount} = ${shard.shardId}
      ORDER BY "dueAt" LIMIT ${limit}`,
  );
}

async function beat(client: Client, { shardId, shardCount }: Shard, now: number): Promise<void> {
  await client.heartbeat.upsert({
    where: { shardCount_shardId: { shardCount, shardId } },
    create: { shardCount, shardId, at: now },
    update: { at: now },
    select: { at: true },
  });
}

export function writeHeartbeat(database: Database, shard: Shard, now: number): Promise<void> {
  return database.write((client) => beat(client, shard, now));
}

/**
 * Makes each running clock of a shard go on from where it was when last served, at today's game speed.
 * "Last served" is the latest heartbeat of any shard that covered the save, so the shard count may have changed;
 * and never earlier than the save's own last commit. A save that another process changes meanwhile is up to date
 * already, and is left alone: moving it past the same gap again would set its clock back.
 */
export function resumeClocks(database: Database, shard: Shard, now: number, gameSpeed: number): Promise<void> {
  return database.write(async (client) => {
    await client.$executeRaw`
      UPDATE "Save" SET
        "clockAt" = ${BigInt(now)} - CAST((gap."servedAt" - "clockAt") * "speed" / gap."newSpeed" AS BIGINT),
        "dueAt" = ${BigInt(now)} + CAST(("dueAt" - gap."servedAt") * "speed" / gap."newSpeed" AS BIGINT),
        "speed" = gap."newSpeed",
        "version" = "version" + 1
      FROM (
        SELECT "id" AS "saveId", "version" AS "seen", "pace" * CAST(${gameSpeed} AS DOUBLE PRECISION) AS "newSpeed",
          COALESCE((
            SELECT MAX("at") FROM "Heartbeat" WHERE "shardKey" % "shardCount" = "shardId" AND "at" > "clockAt"
          ), "clockAt") AS "servedAt"
        FROM "Save" WHERE "dueAt" IS NOT NULL AND "shardKey" % ${shard.shardCount} = ${shard.shardId}
      ) AS gap
      WHERE "id" = gap."saveId" AND "version" = gap."seen"`;
    await beat(client, shard, now);
  });
}

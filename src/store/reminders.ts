// An index of the accounts' mail reminders by when they are due. Only those who asked for one have a row.
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Shard } from "./clocks.ts";
import type { Client, Database } from "./database.ts";
import { shardKeyOf } from "./tables.ts";

export interface DueReminder extends PlayerKey {
  /** When the server removed the bot, if it has. */
  readonly removedAt: bigint | null;
}

/** The longest overdue first. */
export function dueReminders(database: Database, shard: Shard, now: number, limit: number): Promise<DueReminder[]> {
  return database.read(
    (client) => client.$queryRaw<DueReminder[]>`
      SELECT "Reminder"."guildId", "userId", "removedAt"
      FROM "Reminder" LEFT JOIN "Server" ON "Server"."guildId" = "Reminder"."guildId"
      WHERE "dueAt" <= ${BigInt(now)} AND "shardKey" % ${shard.shardCount} = ${shard.shardId}
      ORDER BY "dueAt" LIMIT ${limit}`,
  );
}

/** With no `dueAt`, the row goes. */
export async function writeReminder(client: Client, { guildId, userId }: PlayerKey, dueAt?: number): Promise<void> {
  await client.$executeRaw`DELETE FROM "Reminder" WHERE "guildId" = ${guildId} AND "userId" = ${userId}`;
  if (dueAt === undefined) return;
  await client.$executeRaw`
    INSERT INTO "Reminder" ("guildId", "userId", "shardKey", "dueAt")
    VALUES (${guildId}, ${userId}, ${BigInt(shardKeyOf(guildId))}, ${BigInt(dueAt)})`;
}

// What is held on a player besides their account.
import { Prisma } from "../generated/prisma/client.ts";
import { undoDeadline } from "../services/admin/resets.ts";
import type { PlayerKey, Save } from "../services/kernel/save.ts";
import type { Client, Database } from "./database.ts";
import { saveFrom, WHOLE_SAVE } from "./load.ts";
import { erasePublicRecords } from "./post-records.ts";
import { resetFrom } from "./resets.ts";
import { dropUpload } from "./uploads.ts";

export interface ResetCampaign {
  readonly save: Save;
  readonly deletedAt: number;
}

/** Their reset campaigns, the log's entries that name them, and their posts and answers. */
export type RecordCounts = Record<"copies" | "entries" | "posts", number>;

export async function countRecords(database: Database, { guildId, userId }: PlayerKey): Promise<RecordCounts> {
  const count = (table: Prisma.ModelName, column = "userId"): Prisma.Sql =>
    Prisma.sql`SELECT COUNT(*) ${Prisma.raw(`FROM "${table}" WHERE "${column}"`)} = ${userId} AND "guildId" = ${guildId}`;
  const [{ copies, entries, posts }] = await database.read(
    (client) => client.$queryRaw<[Record<keyof RecordCounts, bigint>]>`
      SELECT (${count("Save")} AND "resetId" IS NOT NULL) AS "copies",
        (${count("AuditEntry", "adminId")})
          + (${count("AuditEntry", "playerId")} AND "adminId" IS DISTINCT FROM "playerId") AS "entries",
        (${count("Post")}) + (${count("PostAnswer")}) AS "posts"`,
  );
  return { copies: Number(copies), entries: Number(entries), posts: Number(posts) };
}

export function readResetCampaigns(database: Database, { guildId, userId }: PlayerKey): Promise<ResetCampaign[]> {
  const where = { guildId, userId, resetId: { not: null } };
  return database.read(async (client) => {
    const rows = await client.save.findMany({ where, include: WHOLE_SAVE });
    if (rows.length === 0) return [];
    const resets = await client.reset.findMany({ where: { id: { in: rows.flatMap(({ resetId }) => resetId ?? []) } } });
    return rows.map((row) => {
      const at = Number(resets.find(({ id }) => id === row.resetId)?.at);
      return { save: saveFrom(row), deletedAt: undoDeadline({ at }) };
    });
  });
}

/** Those who still have one of these campaigns, each once. */
export async function ownersOf(database: Database, saveIds: readonly number[]): Promise<PlayerKey[]> {
  if (saveIds.length === 0) return [];
  const where = { id: { in: [...saveIds] } };
  const select = { guildId: true, userId: true };
  return database.read((client) => client.save.findMany({ where, select, distinct: "userId" }));
}

/** No index starts with the user, so this hops through one from server to server: its cost is their number. */
function guildsNaming(
  table: "Account" | "AuditEntry" | "PostAnswer",
  columns: readonly string[],
  userId: string,
): Prisma.Sql {
  const from = Prisma.raw(`FROM "${table}"`);
  const named = columns.map(
    (column) =>
      Prisma.sql`EXISTS (SELECT 1 ${from} WHERE "guildId" = "guild" AND ${Prisma.raw(`"${column}"`)} = ${userId})`,
  );
  return Prisma.sql`
    WITH RECURSIVE guilds("guild") AS (
      SELECT MIN("guildId") ${from}
      UNION ALL SELECT (SELECT MIN("guildId") ${from} WHERE "guildId" > "guild") FROM guilds WHERE "guild" IS NOT NULL
    )
    SELECT "guild" FROM guilds WHERE ${Prisma.join(named, " OR ")}`;
}

/** The servers in which a user has an account, is named in the admin log, or answered a post. */
export async function guildsHolding(database: Database, userId: string): Promise<string[]> {
  const queries = [
    guildsNaming("Account", ["userId"], userId),
    guildsNaming("AuditEntry", ["adminId", "playerId"], userId),
    guildsNaming("PostAnswer", ["userId"], userId),
  ];
  const found = await Promise.all(
    queries.map((query) => database.read((client) => client.$queryRaw<{ guild: string }[]>(query))),
  );
  return [...new Set(found.flat().map(({ guild }) => guild))].sort();
}

/** For the commit that empties the account. The account's own row goes too, unless a bar or a cap is left in it. */
export async function eraseRecords(client: Client, { guildId, userId }: PlayerKey): Promise<void> {
  await client.save.deleteMany({ where: { guildId, userId } });
  await client.reminder.deleteMany({ where: { guildId, userId } });
  await client.account.deleteMany({ where: { guildId, userId, parts: "{}" } });
  const resets = (await client.reset.findMany({ where: { guildId } })).map(resetFrom);
  for (const { id, scope } of resets) if (scope.userId === userId) await client.reset.deleteMany({ where: { id } });
  await client.auditEntry.updateMany({ where: { guildId, adminId: userId }, data: { adminId: null } });
  await client.auditEntry.updateMany({ where: { guildId, playerId: userId }, data: { playerId: null } });
  await dropUpload(client, { guildId, userId });
  await erasePublicRecords(client, { guildId, userId });
}

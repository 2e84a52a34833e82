// Deleting for good. Each step is one short transaction, and says whether more may be left.
import { isSpent } from "../services/account/erasure.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { readableParts } from "./accounts.ts";
import type { Client, Database } from "./database.ts";
import { purgePostsStep } from "./post-records.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./ranges.ts";
import { type Statement, sqlOf } from "./statements.ts";
import { ACCOUNT } from "./tables.ts";

const ROWS_AT_A_TIME = 500;

async function deleteSomeSaves(client: Client, where: { resetId: number } | { guildId: string }): Promise<boolean> {
  const saves = await client.save.findMany({ where, select: { id: true }, take: FEWEST_PLAYERS });
  if (saves.length > 0) await client.save.deleteMany({ where: { id: { in: saves.map(({ id }) => id) } } });
  return saves.length > 0;
}

export async function purgeResetStep(client: Client, resetId: number): Promise<boolean> {
  if (await deleteSomeSaves(client, { resetId })) return true;
  await client.reset.deleteMany({ where: { id: resetId } });
  return false;
}

/** Ids go up with time, so the old entries are the first. */
export async function purgeLogStep(client: Client, before: number, only: { guildId?: string } = {}): Promise<boolean> {
  const select = { id: true, at: true };
  const first = await client.auditEntry.findMany({ where: only, select, orderBy: { id: "asc" }, take: ROWS_AT_A_TIME });
  const ids = first.filter(({ at }) => at < before).map(({ id }) => id);
  if (ids.length > 0) await client.auditEntry.deleteMany({ where: { id: { in: ids } } });
  return ids.length > 0;
}

/** It stops if the bot has come back. The packs go last, so that no save outlives its world. */
export async function purgeServerStep(client: Client, guildId: string): Promise<boolean> {
  const where = { guildId };
  if ((await client.server.count({ where: { guildId, removedAt: { not: null } } })) === 0) return false;
  if (await deleteSomeSaves(client, where)) return true;
  if (await purgeLogStep(client, Number.POSITIVE_INFINITY, where)) return true;
  if (await purgePostsStep(client, where)) return true;
  const accounts = await client.account.findMany({ where, select: { userId: true }, take: ROWS_AT_A_TIME });
  await client.account.deleteMany({ where: { guildId, userId: { in: accounts.map(({ userId }) => userId) } } });
  if (accounts.length > 0) return true;
  await client.reset.deleteMany({ where });
  await client.workParty.deleteMany({ where });
  await client.pack.deleteMany({ where });
  await client.server.deleteMany({ where });
  return false;
}

interface AccountRow extends PlayerKey {
  readonly version: number;
  /** Null if it has a campaign. */
  readonly parts: string | null;
}

/** Looks at the next few accounts for ones with nothing left in them. `next` is where to go on, if anywhere. */
export async function findSpentAccounts(
  database: Database,
  after: PlayerKey,
  today: number,
): Promise<{ spent: AccountRow[]; next: PlayerKey | undefined }> {
  const rows = await database.read(
    (client) => client.$queryRaw<AccountRow[]>`
      SELECT "guildId", "userId", "version", CASE WHEN NOT EXISTS (
        SELECT 1 FROM "Save" WHERE "Save"."guildId" = "Account"."guildId" AND "Save"."userId" = "Account"."userId"
      ) THEN "parts" END AS "parts"
      FROM "Account" WHERE ("guildId", "userId") > (${after.guildId}, ${after.userId})
      ORDER BY "guildId", "userId" LIMIT ${MOST_PLAYERS}`,
  );
  const spent = rows.filter((row) => {
    const parts = row.parts !== null && readableParts(row.parts);
    return parts && isSpent(new Map(Object.entries(parts)), today);
  });
  return { spent, next: rows[MOST_PLAYERS - 1] };
}

const deleteAccount: Statement = {
  verb: "delete",
  guarded: false,
  table: { ...ACCOUNT, key: { ...ACCOUNT.key, version: "INTEGER" } },
};

/** One that has changed since it was read is spared. On SQLite, Prisma's `deleteMany` would take only 333. */
export async function deleteAccounts(database: Database, accounts: readonly AccountRow[]): Promise<void> {
  const rows = accounts.map(({ guildId, userId, version }) => [guildId, userId, Number(version)]);
  await database.write((client) => database.runPrepared(client, sqlOf(deleteAccount, database.dialect.jsonRows), rows));
}

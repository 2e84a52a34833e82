// A reset marks saves rather than deleting them, which gives the undo.
import { Prisma } from "../generated/prisma/client.ts";
import { planUndo, type Reset, type Slot, type Undoing } from "../services/admin/resets.ts";
import { MAX_STACK } from "../services/farm/inventory.ts";
import type { Client, Database } from "./database.ts";
import { livingIn, type Range } from "./ranges.ts";
import { followResets } from "./scores.ts";

function resetFrom(row: Prisma.ResetGetPayload<object>): Reset {
  const { pendingUpTo, ...scope } = JSON.parse(row.scope);
  return { id: Number(row.id), guildId: row.guildId, at: Number(row.at), scope, pendingUpTo };
}

/** Newest first. */
export async function readResets(database: Database, where: { guildId?: string; id?: number }): Promise<Reset[]> {
  return (await database.read((client) => client.reset.findMany({ where, orderBy: { id: "desc" } }))).map(resetFrom);
}

export function countResetSaves(database: Database, { id }: Reset): Promise<number> {
  return database.read((client) => client.save.count({ where: { resetId: id } }));
}

/** Records that a reset is to be done, so that it is finished even after a crash. */
export async function beginReset(client: Client, { scope, ...reset }: Omit<Reset, "pendingUpTo">): Promise<void> {
  const newest = await client.save.findFirst({ orderBy: { id: "desc" }, select: { id: true } });
  const pendingUpTo = Number(newest?.id ?? 0);
  await client.reset.createMany({ data: { ...reset, scope: JSON.stringify({ ...scope, pendingUpTo }) } });
}

export async function endReset(client: Client, { id, scope }: Reset): Promise<void> {
  await client.reset.updateMany({ where: { id }, data: { scope: JSON.stringify(scope) } });
}

export async function deleteResetIfEmpty(client: Client, { id }: Reset): Promise<void> {
  if (await client.save.findFirst({ where: { resetId: id }, select: { id: true } })) return;
  await client.reset.deleteMany({ where: { id } });
}

/** Returns escrowed goods to their sellers. What would overfill a stack stays listed, hidden along with its save. */
async function cancelListings(client: Client, saveIds: readonly bigint[]): Promise<void> {
  const fitting = await client.$queryRaw<{ saveId: bigint; item: string; total: bigint }[]>`
    SELECT "saveId", "item", SUM("Listing"."count") + COALESCE(MAX("Holding"."count"), 0) AS "total"
    FROM "Listing" LEFT JOIN "Holding" USING ("saveId", "item")
    WHERE "saveId" IN (${Prisma.join(saveIds)})
    GROUP BY "saveId", "item"
    HAVING SUM("Listing"."count") + COALESCE(MAX("Holding"."count"), 0) <= ${MAX_STACK}`;
  if (fitting.length === 0) return;
  const keys = fitting.map(({ saveId, item }) => Prisma.sql`(CAST(${saveId} AS BIGINT), ${item})`);
  const stacks = fitting.map(({ saveId, item, total }) => Prisma.sql`(${saveId}, ${item}, ${Number(total)})`);
  await client.$executeRaw`
    DELETE FROM "Listing"
    WHERE "saveId" IN (${Prisma.join(saveIds)}) AND ("saveId", "item") IN (VALUES ${Prisma.join(keys)})`;
  await client.$executeRaw`
    INSERT INTO "Holding" ("saveId", "item", "count") VALUES ${Prisma.join(stacks)}
    ON CONFLICT ("saveId", "item") DO UPDATE SET "count" = excluded."count"`;
}

/** The new version makes any change in flight fail and start again, from an account without these saves. */
export async function markSaves(client: Client, reset: Reset, upTo: number, range: Range): Promise<void> {
  const saves = await client.save.findMany({ where: livingIn(range, reset.scope), select: { id: true } });
  const ids = saves.map(({ id }) => id).filter((id) => id <= upTo);
  if (ids.length === 0) return;
  await client.save.updateMany({
    where: { id: { in: ids } },
    data: { resetId: reset.id, version: { increment: 1 }, clockAt: null, dueAt: null },
  });
  await followResets(client, ids);
  await cancelListings(client, ids);
}

export async function restoreSaves(client: Client, reset: Reset, range: Range): Promise<Undoing> {
  const saves = await client.save.findMany({
    where: range,
    select: { id: true, userId: true, name: true, resetId: true },
  });
  const marked = (resetId: bigint | null): Slot[] =>
    saves.filter((save) => save.resetId === resetId).map(({ id, userId, name }) => ({ id: Number(id), userId, name }));
  const undoing = planUndo(marked(BigInt(reset.id)), marked(null));
  if (undoing.restored.length === 0) return undoing;

  // The campaign being played stays active, even where it only stood in for one that now comes back.
  await client.$executeRaw`
    UPDATE "Account" SET "version" = "version" + 1, "activeSaveId" = COALESCE((
      SELECT COALESCE(MAX(CASE WHEN "id" = "activeSaveId" AND "resetId" IS NULL THEN "id" END),
                      MIN(CASE WHEN "resetId" IS NULL THEN "id" END))
      FROM "Save" WHERE "Save"."guildId" = "Account"."guildId" AND "Save"."userId" = "Account"."userId"
    ), "activeSaveId")
    WHERE "guildId" = ${reset.guildId} AND "userId" IN (${Prisma.join(undoing.restored.map(({ userId }) => userId))})`;
  const ids = undoing.restored.map(({ id }) => id);
  await client.save.updateMany({ where: { id: { in: ids } }, data: { resetId: null, version: { increment: 1 } } });
  await followResets(client, ids);
  return undoing;
}

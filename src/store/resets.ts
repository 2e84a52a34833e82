// A reset marks saves rather than deleting them, which gives the undo.
import { Prisma } from "../generated/prisma/client.ts";
import type { Reset, Slot } from "../services/admin/resets.ts";
import type { Client, Database } from "./database.ts";
import { livingIn, type Range } from "./ranges.ts";
import { followResets } from "./scores.ts";

/** In place of a null `resetId`. */
const LIVING = 0;

export function resetFrom(row: Prisma.ResetGetPayload<object>): Reset {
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

/** Records that a reset is to be done, so that it is finished even after a crash. By default it covers every save so far. */
export async function beginReset(client: Client, { scope, pendingUpTo: upTo, ...reset }: Reset): Promise<void> {
  const pendingUpTo = upTo ?? Number((await client.save.aggregate({ _max: { id: true } }))._max.id);
  await client.reset.createMany({ data: { ...reset, scope: JSON.stringify({ ...scope, pendingUpTo }) } });
}

export async function endReset(client: Client, { id, scope }: Reset): Promise<void> {
  await client.reset.updateMany({ where: { id }, data: { scope: JSON.stringify(scope) } });
}

export async function deleteResetIfEmpty(client: Client, { id }: Reset): Promise<void> {
  if (await client.save.findFirst({ where: { resetId: id }, select: { id: true } })) return;
  await client.reset.deleteMany({ where: { id } });
}

/**
 * A reset campaign keeps its listings, filed under no server so that the market's index never meets them.
 * Call it after resetting or restoring saves.
 */
async function refileListings(client: Client, saveIds: readonly number[]): Promise<void> {
  await client.$executeRaw`
    UPDATE "Listing"
    SET "guildId" = COALESCE((SELECT "guildId" FROM "Save" WHERE "id" = "saveId" AND "resetId" IS NULL), '')
    WHERE "saveId" IN (${Prisma.join(saveIds)})`;
}

/** The new version makes any change in flight fail and start again, from the account as it now is. */
async function setReset(client: Client, saves: readonly Slot[], resetId: number | null): Promise<void> {
  const ids = saves.map(({ id }) => id);
  if (ids.length === 0) return;
  await client.save.updateMany({
    where: { id: { in: ids } },
    data: { resetId, version: { increment: 1 }, clockAt: null, dueAt: null },
  });
  await followResets(client, ids);
  await refileListings(client, ids);
}

async function slotsWhere(client: Client, where: Prisma.SaveWhereInput): Promise<(Slot & { resetId: number })[]> {
  const rows = await client.save.findMany({ where, select: { id: true, userId: true, name: true, resetId: true } });
  return rows.map((row) => ({ ...row, id: Number(row.id), resetId: Number(row.resetId ?? LIVING) }));
}

/** Resolves to the campaigns that it took. */
export async function markSaves(client: Client, reset: Reset, upTo: number, range: Range): Promise<Slot[]> {
  const taken = (await slotsWhere(client, livingIn(range, reset.scope))).filter(({ id }) => id <= upTo);
  await setReset(client, taken, reset.id);
  return taken;
}

/** The campaigns of a range that a reset took, and those that are in play. */
export async function readSlots(client: Client, { id }: Reset, range: Range): Promise<[Slot[], Slot[]]> {
  const slots = await slotsWhere(client, range);
  return [slots.filter(({ resetId }) => resetId === id), slots.filter(({ resetId }) => resetId === LIVING)];
}

export function restoreSaves(client: Client, saves: readonly Slot[]): Promise<void> {
  return setReset(client, saves, null);
}

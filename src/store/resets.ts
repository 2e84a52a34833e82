// A reset marks saves rather than deleting them, which gives the undo.

import { CHALLENGE_WORLD } from "../content/challenge/twists.ts";
import { Prisma } from "../generated/prisma/client.ts";
import { type CampaignSlot, planUndo, type Reset, type Undoing } from "../services/admin/resets.ts";
import { isChallenge } from "../services/kernel/challenge.ts";
import type { Client, Database } from "./database.ts";
import { eraSql, type Filing, hiddenBy, hides } from "./eras.ts";
import { isLivingIn, type Range, readRange } from "./ranges.ts";
import { given } from "./statements.ts";

export function resetFrom(row: Prisma.ResetModel): Reset {
  const { pendingUpTo, isUndoing = false, ...scope } = JSON.parse(row.scope);
  const isHiding = row.hides !== null;
  return { id: Number(row.id), guildId: row.guildId, at: Number(row.at), scope, pendingUpTo, isHiding, isUndoing };
}

/** Newest first. */
export async function readResets(database: Database, where: { guildId?: string; id?: number }): Promise<Reset[]> {
  return (await database.read((client) => client.reset.findMany({ where, orderBy: { id: "desc" } }))).map(resetFrom);
}

/** Its campaigns, without runs of the challenge. Prisma's own `take` would sort them all first. */
export async function countResetSaves(database: Database, { id }: Reset, atMost = 2 ** 31 - 1): Promise<number> {
  const [{ count }] = await database.read(
    (client) => client.$queryRaw<[{ count: bigint }]>`
      SELECT COUNT(*) AS "count" FROM (
        SELECT 1 FROM "Save" WHERE "resetId" = ${BigInt(id)} AND "world" NOT LIKE ${`${CHALLENGE_WORLD}%`} LIMIT ${atMost}
      ) AS taken`,
  );
  return Number(count);
}

/** Records that a reset is to be done, so that it is finished even after a crash. By default it covers every save so far. */
export async function beginReset(
  client: Client,
  { scope, pendingUpTo: upTo, ...reset }: Omit<Reset, "isHiding" | "isUndoing">,
): Promise<void> {
  const pendingUpTo = upTo ?? Number((await client.save.aggregate({ _max: { id: true } }))._max.id);
  await client.reset.createMany({
    data: { ...reset, hides: hiddenBy(scope), scope: JSON.stringify({ ...scope, pendingUpTo }) },
  });
}

export async function endReset(client: Client, { id, scope }: Reset): Promise<void> {
  await client.reset.updateMany({ where: { id }, data: { scope: JSON.stringify(scope) } });
}

/** Records that an undo is under way, so that it is finished even after a crash. An unfinished reset stops here. */
export async function beginUndo(client: Client, { id, scope }: Reset): Promise<void> {
  await client.reset.updateMany({ where: { id }, data: { scope: JSON.stringify({ ...scope, isUndoing: true }) } });
}

/** Shows its eras again. The reset stays for as long as it holds a campaign that did not fit. */
export async function endUndo(client: Client, { id, scope }: Reset): Promise<void> {
  if (await client.save.findFirst({ where: { resetId: id }, select: { id: true } })) {
    await client.reset.updateMany({ where: { id }, data: { scope: JSON.stringify(scope), hides: null } });
  } else {
    await client.reset.deleteMany({ where: { id } });
  }
}

/**
 * The slow way, for the few saves that a reset's hiding does not serve: it moves them to the present era, as that is
 * without the reset `except`, and puts each of their scores and listings in its index or takes it out. A reset
 * campaign's listings are filed under no server.
 */
export async function refile(client: Client, saves: readonly { id: number | bigint }[], except?: Reset): Promise<void> {
  if (saves.length === 0) return;
  const ids = Prisma.join(saves.map(({ id }) => id));
  await client.$executeRaw`UPDATE "Save" SET "era" = ${Prisma.raw(eraSql('"Save"', except?.id))} WHERE "id" IN (${ids})`;
  await client.$executeRaw`
    UPDATE "Score" SET ("era", "userId") = (
      SELECT "era", CASE WHEN "resetId" IS NULL THEN "userId" END FROM "Save" WHERE "id" = "saveId"
    ) WHERE "saveId" IN (${ids})`;
  await client.$executeRaw`
    UPDATE "Listing" SET ("era", "guildId") = (
      SELECT "era", CASE WHEN "resetId" IS NULL THEN "guildId" ELSE '' END FROM "Save" WHERE "id" = "saveId"
    ) WHERE "saveId" IN (${ids})`;
}

/** The new version makes any change in flight fail and start again, from the account as it now is. */
async function setReset(
  client: Client,
  database: Database,
  saves: readonly CampaignSlot[],
  resetId: number | null,
): Promise<void> {
  if (saves.length === 0) return;
  const sql = `
    UPDATE "Save" SET "resetId" = given."resetId", "version" = "version" + 1, "clockAt" = NULL, "dueAt" = NULL
    FROM (${given({ id: "BIGINT", resetId: "BIGINT" }, database.dialect.jsonRows)}) AS given
    WHERE "Save"."id" = given."id"`;
  const rows = saves.map(({ id }) => [id, resetId]);
  await database.runPrepared(client, sql, rows);
}

type FiledSlot = CampaignSlot & Filing & { readonly resetId: number | null };

const SLOTS = { table: "Save", columns: ["id", "userId", "name", "world", "era", "resetId"] } as const;

/** Resolves to the campaigns, and runs of the challenge, that it took. */
export async function markSaves(
  client: Client,
  database: Database,
  reset: Reset,
  upTo: number,
  range: Range,
): Promise<CampaignSlot[]> {
  const slots = (await readRange<FiledSlot>(client, database.dialect, SLOTS, range)).filter((slot) =>
    isLivingIn(reset.scope, slot),
  );
  const isTaken = ({ id }: CampaignSlot): boolean => id <= upTo;
  const taken = slots.filter(isTaken);
  await setReset(client, database, taken, reset.id);
  const misfiled = slots.filter((slot) => isTaken(slot) !== hides(reset, slot));
  await refile(client, misfiled);
  return taken;
}

/** Brings back the saves of a range that a reset took, as far as their owners have room. */
export async function restoreSaves(client: Client, database: Database, reset: Reset, range: Range): Promise<Undoing> {
  const slots = await readRange<FiledSlot>(client, database.dialect, SLOTS, range);
  const living = slots.filter(({ resetId }) => resetId === null);
  const { restored, skipped } = planUndo(
    slots.filter(({ resetId }) => resetId === reset.id),
    living,
  );
  await setReset(client, database, restored, null);

  const where = { guildId: reset.guildId, hides: { not: null }, id: { not: reset.id } };
  const others = (await client.reset.findMany({ where })).map(resetFrom);
  const stillOff = restored.filter((slot) => !hides(reset, slot) || others.some((other) => hides(other, slot)));
  // Left in an era of their own, the campaigns begun since would add to the cost of every ranking.
  const begunSince = living.filter(({ era }) => era === reset.id);
  await refile(client, [...stillOff, ...begunSince], reset);
  const aboutToShow = skipped.filter((slot) => hides(reset, slot));
  await refile(client, aboutToShow);
  // A run that its player has replaced since would never find room.
  const replaced = skipped.filter(isChallenge).map(({ id }) => id);
  // On SQLite, Prisma's `deleteMany` takes no more than 999 ids.
  if (replaced.length > 0) await client.$executeRaw`DELETE FROM "Save" WHERE "id" IN (${Prisma.join(replaced)})`;
  return { restored, skipped };
}

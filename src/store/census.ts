import { Prisma } from "../generated/prisma/client.ts";
import { Census, type Headcount, type Uses } from "../services/admin/census.ts";
import type { Scope } from "../services/admin/resets.ts";
import { addTo } from "../services/kernel/inventory.ts";
import type { Client, Database } from "./database.ts";
import { isLivingIn, rangesOf, readRange } from "./ranges.ts";

type Counted = Omit<Headcount, "isRunning"> & Record<"clockAt" | "resetId", number | null>;

const COUNTED = {
  table: "Save",
  columns: ["id", "userId", "world", "day", "gold", "earned", "clockAt", "resetId"],
} as const;

export async function takeCensus(database: Database, guildId: string, scope: Scope): Promise<Census> {
  const census = new Census();
  for await (const range of rangesOf(database, guildId, scope)) {
    const saves = await database.read((client) => readRange<Counted>(client, database.dialect, COUNTED, range));
    const living = saves.filter((save) => isLivingIn(scope, save));
    census.add(living.map((save) => Object.assign(save, { isRunning: save.clockAt !== null })));
  }
  return census;
}

/** By item, how many of these saves have it in their bag or on the market. */
async function countHolders(client: Client, saveIds: bigint[]): Promise<{ item: string; holders: bigint }[]> {
  if (saveIds.length === 0) return [];
  const ofTheseSaves = Prisma.sql`"saveId" IN (${Prisma.join(saveIds)})`;
  return client.$queryRaw`
    SELECT "item", COUNT(*) AS "holders" FROM (
      SELECT "saveId", "item" FROM "Holding" WHERE ${ofTheseSaves}
      UNION SELECT "saveId", "item" FROM "Listing" WHERE ${ofTheseSaves}
    ) AS "held" GROUP BY "item"`;
}

/** On SQLite, Prisma's `groupBy` takes no more than 999 ids. */
async function countGrowers(client: Client, saveIds: bigint[]): Promise<{ crop: string; growers: bigint }[]> {
  if (saveIds.length === 0) return [];
  return client.$queryRaw`
    SELECT "crop", COUNT(DISTINCT "saveId") AS "growers" FROM "Planting"
    WHERE "saveId" IN (${Prisma.join(saveIds)}) GROUP BY "crop"`;
}

export async function countUses(database: Database, guildId: string, world: string): Promise<Uses> {
  const uses: Uses = { items: {}, crops: {}, sites: {} };
  for await (const range of rangesOf(database, guildId)) {
    const { saves, held, sown } = await database.read(async (client) => {
      const select = { id: true, region: true, place: true };
      const saves = await client.save.findMany({ where: { ...range, world, resetId: null }, select });
      const ids = saves.map(({ id }) => id);
      return { saves, held: await countHolders(client, ids), sown: await countGrowers(client, ids) };
    });
    for (const { region, place } of saves) addTo(uses.sites, place ?? region, 1);
    for (const { item, holders } of held) addTo(uses.items, item, Number(holders));
    for (const { crop, growers } of sown) addTo(uses.crops, crop, Number(growers));
  }
  return uses;
}

const ID = /[a-z][a-z0-9-]*/g;

/**
 * Every id that a world's campaigns may hold, the reset ones included. Any word in a part counts as one, so that a new
 * feature's holdings are kept without its being known here.
 */
export async function heldIds(database: Database, guildId: string, world: string): Promise<Set<string>> {
  const held = new Set<string>();
  for await (const range of rangesOf(database, guildId)) {
    const texts = await database.read(async (client) => {
      const saves = await client.save.findMany({ where: { ...range, world }, select: { id: true } });
      const ids = saves.map(({ id }) => id);
      const where = { saveId: { in: ids } };
      return [
        ...(await countHolders(client, ids)).map(({ item }) => item),
        ...(await countGrowers(client, ids)).map(({ crop }) => crop),
        ...(await client.savePart.findMany({ where, select: { json: true } })).map(({ json }) => json),
      ];
    });
    for (const text of texts) for (const id of text.match(ID) ?? []) held.add(id);
  }
  return held;
}

/** Reset campaigns count too, since they may come back. */
export async function isInhabited(database: Database, guildId: string, world: string): Promise<boolean> {
  for await (const range of rangesOf(database, guildId)) {
    if (await database.read((client) => client.save.count({ where: { ...range, world } }))) return true;
  }
  return false;
}

import { Prisma } from "../generated/prisma/client.ts";
import type { Database } from "./database.ts";

export interface Market {
  readonly guildId: string;
  readonly world: string;
  /** Whoever is looking, whose own listings are left out. */
  readonly buyerId: string;
}

export interface ListingRow {
  readonly userId: string;
  readonly saveId: number;
  readonly number: number;
  /** The selling campaign's. */
  readonly name: string;
  readonly count: number;
  readonly unitPrice: number;
}

/** The listings whose seller is not the buyer, reset or barred. CROSS JOIN makes SQLite start from the listings' index. */
function onSale({ guildId, world, buyerId }: Market): Prisma.Sql {
  return Prisma.sql`
    FROM "Listing" CROSS JOIN "Save" CROSS JOIN "Account"
    WHERE "Listing"."guildId" = ${guildId} AND "Listing"."world" = ${world} AND "id" = "saveId" AND "resetId" IS NULL
      AND "Account"."guildId" = "Save"."guildId" AND "Account"."userId" = "Save"."userId"
      AND "Save"."userId" <> ${buyerId} AND CAST(json("parts") -> 'barred' AS TEXT) IS DISTINCT FROM 'true'`;
}

/** It hops through the index from one item to the next, so the number of listings does not matter. */
export async function listedItems(database: Database, { guildId, world }: Market): Promise<string[]> {
  const firstItem = Prisma.sql`SELECT MIN("item") FROM "Listing" WHERE "guildId" = ${guildId} AND "world" = ${world}`;
  // As one text, since Prisma takes longer over a row than the database does. No id has a space.
  const [found] = await database.read(
    (client) => client.$queryRaw<{ items: string | null }[]>`
      WITH RECURSIVE wares("ware") AS (
        ${firstItem} UNION ALL SELECT (${firstItem} AND "item" > "ware") FROM wares WHERE "ware" IS NOT NULL
      )
      SELECT string_agg("ware", ' ' ORDER BY "ware") AS "items" FROM wares`,
  );
  return found?.items?.split(" ") ?? [];
}

/** By item, leaving out one that is not on sale to the buyer. */
export async function lowestPrices(
  database: Database,
  market: Market,
  items: readonly string[],
): Promise<Map<string, number>> {
  if (items.length === 0) return new Map();
  const wares = items.map((item) => Prisma.sql`(${item})`);
  const rows = await database.read(
    (client) => client.$queryRaw<{ ware: string; price: bigint | null }[]>`
      WITH wares("ware") AS (VALUES ${Prisma.join(wares)})
      SELECT "ware", (SELECT "unitPrice" ${onSale(market)} AND "item" = "ware" ORDER BY "unitPrice" LIMIT 1) AS "price"
      FROM wares`,
  );
  return new Map(rows.flatMap(({ ware, price }) => (price === null ? [] : [[ware, Number(price)]])));
}

/** Of one item. */
export async function cheapestListings(
  database: Database,
  market: Market,
  wanted: { readonly item: string; readonly limit: number },
): Promise<ListingRow[]> {
  const rows = await database.read(
    (client) => client.$queryRaw<ListingRow[]>`
      SELECT "Save"."userId", "saveId", "number", "name", "count", "unitPrice" ${onSale(market)}
        AND "item" = ${wanted.item}
      ORDER BY "unitPrice" LIMIT ${wanted.limit}`,
  );
  return rows.map((row) => ({
    ...row,
    saveId: Number(row.saveId),
    number: Number(row.number),
    count: Number(row.count),
    unitPrice: Number(row.unitPrice),
  }));
}

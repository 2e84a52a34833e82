import { Prisma } from "../generated/prisma/client.ts";
import type { Database } from "./database.ts";
import { eraSql } from "./eras.ts";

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

/** For a `WITH RECURSIVE`: the `eras` that have listings and that no reset hides, and then a null. Most have one. */
function livingEras({ guildId, world }: Market): Prisma.Sql {
  const firstEra = Prisma.sql`SELECT MIN("era") FROM "Listing" WHERE "guildId" = ${guildId} AND "world" = ${world}`;
  return Prisma.sql`eras("filed") AS (
    SELECT (${firstEra} AND "era" >= ${Prisma.raw(eraSql("market"))})
    FROM (SELECT CAST(${guildId} AS TEXT) AS "guildId", CAST(${world} AS TEXT) AS "world") AS market
    UNION ALL SELECT (${firstEra} AND "era" > "filed") FROM eras WHERE "filed" IS NOT NULL
  )`;
}

/** An era's listings whose seller is not the buyer, reset or barred. CROSS JOIN makes SQLite start from the listings' index. */
function onSale({ guildId, world, buyerId }: Market, era: Prisma.Sql | bigint): Prisma.Sql {
  return Prisma.sql`
    FROM "Listing" CROSS JOIN "Save" CROSS JOIN "Account"
    WHERE "Listing"."guildId" = ${guildId} AND "Listing"."world" = ${world} AND "Listing"."era" = ${era}
      AND "id" = "saveId" AND "resetId" IS NULL
      AND "Account"."guildId" = "Save"."guildId" AND "Account"."userId" = "Save"."userId"
      AND "Save"."userId" <> ${buyerId} AND CAST(json("parts") -> 'barred' AS TEXT) IS DISTINCT FROM 'true'`;
}

/** It hops through the index from one item to the next, so the number of listings does not matter. */
export async function listedItems(database: Database, market: Market): Promise<string[]> {
  const firstItem = Prisma.sql`
    SELECT MIN("item") FROM "Listing" WHERE "guildId" = ${market.guildId} AND "world" = ${market.world} AND "era" = "filed"`;
  // As one text, since Prisma takes longer over a row than the database does. No id has a space.
  const [found] = await database.read(
    (client) => client.$queryRaw<{ items: string | null }[]>`
      WITH RECURSIVE ${livingEras(market)}, wares("filed", "ware") AS (
        SELECT "filed", (${firstItem}) FROM eras
        UNION ALL SELECT "filed", (${firstItem} AND "item" > "ware") FROM wares WHERE "ware" IS NOT NULL
      )
      SELECT string_agg("ware", ' ') AS "items" FROM wares`,
  );
  return [...new Set(found?.items?.split(" "))].sort();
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
      WITH RECURSIVE ${livingEras(market)}, wares("ware") AS (VALUES ${Prisma.join(wares)})
      SELECT "ware", MIN((
        SELECT "unitPrice" ${onSale(market, Prisma.raw('"filed"'))} AND "item" = "ware" ORDER BY "unitPrice" LIMIT 1
      )) AS "price"
      FROM wares CROSS JOIN eras WHERE "filed" IS NOT NULL GROUP BY "ware"`,
  );
  return new Map(rows.flatMap(({ ware, price }) => (price === null ? [] : [[ware, Number(price)]])));
}

/** Of one item. */
export async function cheapestListings(
  database: Database,
  market: Market,
  wanted: { readonly item: string; readonly limit: number },
): Promise<ListingRow[]> {
  const rows = await database.read(async (client) => {
    const eras = await client.$queryRaw<{ filed: bigint }[]>`
      WITH RECURSIVE ${livingEras(market)} SELECT "filed" FROM eras WHERE "filed" IS NOT NULL`;
    const cheapest = eras.map(
      ({ filed }) => client.$queryRaw<ListingRow[]>`
        SELECT "Save"."userId", "saveId", "number", "name", "count", "unitPrice" ${onSale(market, filed)}
          AND "item" = ${wanted.item}
        ORDER BY "unitPrice" LIMIT ${wanted.limit}`,
    );
    return (await Promise.all(cheapest)).flat();
  });
  const listings = rows.map((row) => ({
    ...row,
    saveId: Number(row.saveId),
    number: Number(row.number),
    count: Number(row.count),
    unitPrice: Number(row.unitPrice),
  }));
  return listings.sort((a, b) => a.unitPrice - b.unitPrice).slice(0, wanted.limit);
}

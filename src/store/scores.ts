// A read takes the top of a board's index in each world and era that no reset hides, so none grows with the server.
import { Prisma } from "../generated/prisma/client.ts";
import type { Database } from "./database.ts";
import { eraSql, type Filing } from "./eras.ts";

/** One board, or several that are ranked as one. */
export interface Boards {
  readonly guildId: string;
  readonly boards: readonly string[];
}

export interface ScoreRow {
  readonly userId: string;
  /** The campaign's. */
  readonly name: string;
  readonly value: number;
}

/** A `FROM` and `WHERE` for the tallies of living saves: a row for each board, world and era that has a score. */
function livingTallies({ guildId, boards }: Boards): Prisma.Sql {
  return Prisma.sql`
    FROM "Tally" WHERE "guildId" = ${guildId} AND "board" IN (${Prisma.join(boards)})
      AND "era" >= ${Prisma.raw(eraSql('"Tally"'))}`;
}

/** The scores on some boards of everybody but one user. A user has a score for each campaign. */
export interface Rivals {
  readonly guildId: string;
  readonly exceptUserId: string;
  readonly filings: readonly (Filing & { board: string })[];
}

export async function findRivals(database: Database, ranked: Boards, exceptUserId: string): Promise<Rivals> {
  const filings = await database.read(
    (client) => client.$queryRaw<Rivals["filings"]>`SELECT "board", "world", "era" ${livingTallies(ranked)}`,
  );
  return { guildId: ranked.guildId, exceptUserId, filings };
}

/** A query for their scores, the highest first, or undefined if there are none. */
function highest({ guildId, exceptUserId, filings }: Rivals, limit: number): Prisma.Sql | undefined {
  if (filings.length === 0) return undefined;
  const tops = filings.map(
    ({ board, world, era }) => Prisma.sql`
      SELECT "saveId", "userId", "value" FROM "Score"
      WHERE "guildId" = ${guildId} AND "board" = ${board} AND "world" = ${world} AND "era" = ${era}
        AND "userId" <> ${exceptUserId}
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
  return tops.reduce(
    (some, more) => Prisma.sql`
      SELECT * FROM (${some}) AS earlier UNION ALL SELECT * FROM (${more}) AS later
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
}

export async function highestRivals(database: Database, rivals: Rivals, limit: number): Promise<ScoreRow[]> {
  const top = highest(rivals, limit);
  if (!top) return [];
  const rows = await database.read(
    (client) => client.$queryRaw<ScoreRow[]>`
      SELECT top."userId", "name", "value" FROM (${top}) AS top CROSS JOIN "Save"
      WHERE "id" = "saveId" ORDER BY "value" DESC, top."userId"`,
  );
  return rows.map((row) => ({ ...row, value: Number(row.value) }));
}

/** Among the other users' best `limit` campaigns: how many those are, whose they are, and who has more than `value`. */
export async function countRivals(
  database: Database,
  rivals: Rivals,
  value: number,
  limit: number,
): Promise<{ campaigns: number; users: number; ahead: number }> {
  const top = highest(rivals, limit);
  if (!top) return { campaigns: 0, users: 0, ahead: 0 };
  const [counts] = await database.read(
    (client) => client.$queryRaw<Record<"campaigns" | "users" | "ahead", bigint>[]>`
      SELECT COUNT(*) AS "campaigns", COUNT(DISTINCT "userId") AS "users",
        COUNT(DISTINCT CASE WHEN "value" > ${value} THEN "userId" END) AS "ahead"
      FROM (${top}) AS top`,
  );
  return { campaigns: Number(counts?.campaigns), users: Number(counts?.users), ahead: Number(counts?.ahead) };
}

/** The sum of each board that has a score, and how many campaigns are on it. */
export async function readTallies(
  database: Database,
  guildId: string,
  boards: string[],
): Promise<Map<string, { sum: number; count: number }>> {
  if (boards.length === 0) return new Map();
  const rows = await database.read(
    (client) => client.$queryRaw<{ board: string; sum: bigint; count: bigint }[]>`
      SELECT "board", CAST(SUM("sum") AS BIGINT) AS "sum", CAST(SUM("count") AS BIGINT) AS "count"
      ${livingTallies({ guildId, boards })} GROUP BY "board"`,
  );
  return new Map(rows.map(({ board, sum, count }) => [board, { sum: Number(sum), count: Number(count) }]));
}

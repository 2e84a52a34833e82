// A board's index holds only the scores of living saves, so no read here grows with the server.
import { Prisma } from "../generated/prisma/client.ts";
import type { Client, Database } from "./database.ts";

export interface Board {
  readonly guildId: string;
  readonly board: string;
}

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

/** The highest first. A user has a row for each campaign on the board. */
function highest({ guildId, boards }: Boards, exceptUserId: string, limit: number): Prisma.Sql {
  const tops = boards.map(
    (board) => Prisma.sql`
      SELECT "saveId", "userId", "value" FROM "Score"
      WHERE "guildId" = ${guildId} AND "board" = ${board} AND "userId" <> ${exceptUserId}
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
  return tops.reduce(
    (some, more) => Prisma.sql`
      SELECT * FROM (${some}) AS earlier UNION ALL SELECT * FROM (${more}) AS later
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
}

export async function highestRivals(
  database: Database,
  board: Boards,
  userId: string,
  limit: number,
): Promise<ScoreRow[]> {
  const rows = await database.read(
    (client) => client.$queryRaw<ScoreRow[]>`
      SELECT top."userId", "name", "value" FROM (${highest(board, userId, limit)}) AS top CROSS JOIN "Save"
      WHERE "id" = "saveId" ORDER BY "value" DESC, top."userId"`,
  );
  return rows.map((row) => ({ ...row, value: Number(row.value) }));
}

/** Among the other users' best `limit` campaigns: how many those are, whose they are, and who has more than `value`. */
export async function countRivals(
  database: Database,
  board: Boards,
  { userId, value }: Pick<ScoreRow, "userId" | "value">,
  limit: number,
): Promise<{ campaigns: number; users: number; ahead: number }> {
  const [counts] = await database.read(
    (client) => client.$queryRaw<Record<"campaigns" | "users" | "ahead", bigint>[]>`
      SELECT COUNT(*) AS "campaigns", COUNT(DISTINCT "userId") AS "users",
        COUNT(DISTINCT CASE WHEN "value" > ${value} THEN "userId" END) AS "ahead"
      FROM (${highest(board, userId, limit)}) AS top`,
  );
  return { campaigns: Number(counts?.campaigns), users: Number(counts?.users), ahead: Number(counts?.ahead) };
}

/** The sum of each board that has a score, and how many campaigns are on it. */
export async function readTallies(
  database: Database,
  guildId: string,
  boards: string[],
): Promise<Map<string, { sum: number; count: number }>> {
  const rows = await database.read((client) => client.tally.findMany({ where: { guildId, board: { in: boards } } }));
  return new Map(rows.map(({ board, sum, count }) => [board, { sum: Number(sum), count }]));
}

/** Call after resetting or restoring saves, to take their scores off the boards or put them back. */
export async function followResets(client: Client, saveIds: readonly (bigint | number)[]): Promise<void> {
  await client.$executeRaw`
    UPDATE "Score" SET "userId" = (SELECT "userId" FROM "Save" WHERE "id" = "saveId" AND "resetId" IS NULL)
    WHERE "saveId" IN (${Prisma.join(saveIds)})`;
}

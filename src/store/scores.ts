import type { Database } from "./database.ts";

export interface ScoreRow {
  readonly userId: string;
  /** The campaign's. */
  readonly name: string;
  readonly value: number;
}

/** The highest first, read from the end of an index. A user has a row for each campaign on the board. */
export async function highestScores(
  database: Database,
  guildId: string,
  board: string,
  limit: number,
): Promise<ScoreRow[]> {
  const rows = await database.read(
    (client) => client.$queryRaw<{ userId: string; name: string; value: bigint }[]>`
      SELECT "userId", "name", "value" FROM "Score" CROSS JOIN "Save"
      WHERE "Score"."guildId" = ${guildId} AND "board" = ${board} AND "id" = "saveId" AND "resetId" IS NULL
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
  return rows.map(({ userId, name, value }) => ({ userId, name, value: Number(value) }));
}

/** Summed from the index alone, less the few reset saves: looking up each row's save would cost many times more. */
export async function sumScores(
  database: Database,
  guildId: string,
  board: string,
): Promise<{ sum: number; count: number }> {
  const [all, reset] = await database.read(
    (client) => client.$queryRaw<{ sum: bigint | null; count: bigint }[]>`
      SELECT 0 AS "part", SUM("value") AS "sum", COUNT(*) AS "count" FROM "Score"
      WHERE "guildId" = ${guildId} AND "board" = ${board}
      UNION ALL
      SELECT 1, SUM("value"), COUNT(*) FROM "Save" CROSS JOIN "Score"
      WHERE "resetId" > 0 AND "Score"."guildId" = ${guildId} AND "saveId" = "id" AND "board" = ${board}
      ORDER BY "part"`,
  );
  return {
    sum: Number(all?.sum ?? 0) - Number(reset?.sum ?? 0),
    count: Number(all?.count) - Number(reset?.count),
  };
}

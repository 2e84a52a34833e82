import type { Database } from "./database.ts";

export interface ScoreRow {
  readonly userId: string;
  /** The campaign's. */
  readonly name: string;
  readonly value: number;
}

/**
 * The highest first, read from the end of an index. A user has a row for each campaign on the board.
 * Reset saves are never returned; `countingReset` lets them use up the limit, which bounds the cost after a mass reset.
 * `floor` is the last value read, if the limit was reached.
 */
export async function highestScores(
  database: Database,
  { guildId, board }: { readonly guildId: string; readonly board: string },
  limit: number,
  { countingReset }: { countingReset: boolean },
): Promise<{ rows: ScoreRow[]; floor: number | undefined }> {
  const read = await database.read(
    (client) => client.$queryRaw<{ userId: string; name: string; value: bigint; resetId: bigint | null }[]>`
      SELECT "userId", "name", "value", "resetId" FROM "Score" CROSS JOIN "Save"
      WHERE "Score"."guildId" = ${guildId} AND "board" = ${board} AND "id" = "saveId"
        AND ("resetId" IS NULL OR ${Number(countingReset)} = 1)
      ORDER BY "value" DESC LIMIT ${limit}`,
  );
  const last = read[limit - 1];
  return {
    rows: read
      .filter(({ resetId }) => resetId === null)
      .map(({ userId, name, value }) => ({ userId, name, value: Number(value) })),
    floor: last && Number(last.value),
  };
}

/** Summed from the index alone, less the few reset saves: looking up each row's save would cost many times more. */
export async function sumScores(
  database: Database,
  guildId: string,
  board: string,
): Promise<{ sum: number; count: number; rowsRead: number }> {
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
    rowsRead: Number(all?.count),
  };
}

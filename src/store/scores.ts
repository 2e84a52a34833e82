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

import type { PlayerKey } from "../services/kernel/save.ts";
import type { Database } from "./database.ts";

/** Older cards have scrolled out of sight, and leaving them out bounds the read. */
const LATEST_FEATS = 5;

/** How many others have applauded a player's latest feats after an instant. */
export async function countApplause(
  database: Database,
  { guildId, userId }: PlayerKey,
  since: number,
): Promise<number> {
  const [row] = await database.read(
    (client) => client.$queryRaw<{ count: bigint }[]>`
      SELECT COUNT(DISTINCT "userId") AS "count" FROM "PostAnswer"
      WHERE "guildId" = ${guildId} AND "userId" <> ${userId} AND "at" > ${BigInt(Math.floor(since))} AND "key" IN (
        SELECT "firstKey" FROM "Post" WHERE "guildId" = ${guildId} AND "userId" = ${userId} AND "kind" = 'feats'
        ORDER BY "at" DESC LIMIT ${LATEST_FEATS}
      )`,
  );
  return Number(row?.count ?? 0);
}

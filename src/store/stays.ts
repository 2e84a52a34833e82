import { visitorFigures } from "../content/visitors.ts";
import { type Stay, staySchema } from "../services/kernel/stay.ts";
import { leavesAt } from "../services/visitors/stays.ts";
import type { Database } from "./database.ts";
import { countAnswers } from "./posts.ts";

/** As many as can come while the first one's gifts still wait. */
const RECENT_STAYS = 20;

/**
 * The latest first. One that cannot be read is left out, so that it stops nobody's game. Of those read `earlier`, the
 * ones that had ended keep their count, so an answer does not cost a week of answers.
 */
export function readStays(database: Database, guildId: string, earlier: readonly Stay[] = []): Promise<Stay[]> {
  const latestAt = earlier[0]?.at ?? 0;
  const ended = earlier.filter((stay) => leavesAt(stay) < latestAt);
  const settled = new Map(ended.map(({ key, answers }) => [key, answers]));
  return database.read(async (client) => {
    const rows = await client.$queryRaw<{ key: string; at: bigint; data: string }[]>`
      SELECT "key", "at", "data" FROM "Post" WHERE "guildId" = ${guildId} AND "kind" = 'visitors'
      ORDER BY "at" DESC LIMIT ${RECENT_STAYS}`;
    if (rows.length === 0) return [];
    const open = rows.map(({ key }) => key).filter((key) => !settled.has(key));
    const answers = await countAnswers(client, guildId, open);
    return rows.flatMap(({ key, at, data }) => {
      const stay = staySchema.safeParse(JSON.parse(data)).data;
      if (!stay || !visitorFigures().get(stay.figure)) return [];
      return { ...stay, key, at: Number(at), answers: settled.get(key) ?? answers.get(key) ?? [] };
    });
  });
}

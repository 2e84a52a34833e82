import { visitorFigures } from "../content/visitors.ts";
import { type Visit, visitSchema } from "../services/kernel/visit.ts";
import { leavesAt } from "../services/visitors/visits.ts";
import type { Database } from "./database.ts";
import { countAnswers } from "./posts.ts";

/** As many as can come while the first one's gifts still wait. */
const RECENT_VISITS = 20;

/**
 * The latest first. One that cannot be read is left out, so that it stops nobody's game. Of those read `earlier`, the
 * ones that had ended keep their count, so an answer does not cost a week of answers.
 */
export function readVisits(database: Database, guildId: string, earlier: readonly Visit[] = []): Promise<Visit[]> {
  const latestAt = earlier[0]?.at ?? 0;
  const ended = earlier.filter((visit) => leavesAt(visit) < latestAt);
  const settled = new Map(ended.map(({ key, answers }) => [key, answers]));
  return database.read(async (client) => {
    const rows = await client.$queryRaw<{ key: string; at: bigint; data: string }[]>`
      SELECT "key", "at", "data" FROM "Post" WHERE "guildId" = ${guildId} AND "kind" = 'visitors'
      ORDER BY "at" DESC LIMIT ${RECENT_VISITS}`;
    if (rows.length === 0) return [];
    const open = rows.map(({ key }) => key).filter((key) => !settled.has(key));
    const answers = await countAnswers(client, guildId, open);
    return rows.flatMap(({ key, at, data }) => {
      const visit = visitSchema.safeParse(JSON.parse(data)).data;
      if (!visit || !visitorFigures().get(visit.figure)) return [];
      return { ...visit, key, at: Number(at), answers: settled.get(key) ?? answers.get(key) ?? [] };
    });
  });
}

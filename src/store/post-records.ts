// Posts and answers as personal data: reading, erasing and purging them.
import { randomUUID } from "node:crypto";
import type { PublicRecords } from "../services/account/export.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Client, Database } from "./database.ts";

/** Each row takes three of the 999 parameters that Prisma allows a statement on SQLite. */
const ROWS_AT_A_TIME = 300;

const iso = (at: bigint): string => new Date(Number(at)).toISOString();

export function readPublicRecords(database: Database, { guildId, userId }: PlayerKey): Promise<PublicRecords> {
  const query = { where: { guildId, userId }, orderBy: { at: "asc" } } as const;
  return database.read(async (client) => {
    const [posts, answers] = [await client.post.findMany(query), await client.postAnswer.findMany(query)];
    return {
      posts: posts.map(({ at, kind, data }) => ({ at: iso(at), kind, data: JSON.parse(data) })),
      postAnswers: answers.map(({ at, key, choice }) => ({ at: iso(at), post: key, choice })),
    };
  });
}

/** A post that waits is dropped, and one that is out is redrawn without them. Their answers still count, as nobody's. */
export async function erasePublicRecords(client: Client, { guildId, userId }: PlayerKey): Promise<void> {
  const where = { guildId, userId };
  await client.post.deleteMany({ where: { ...where, waitsFor: "send" } });
  await client.$executeRaw`
    UPDATE "Post" SET "userId" = NULL, "waitsFor" = COALESCE("waitsFor", CASE WHEN "sentAt" IS NOT NULL THEN 'edit' END)
    WHERE "guildId" = ${guildId} AND "userId" = ${userId}`;
  await client.postAnswer.updateMany({ where, data: { userId: randomUUID() } });
}

/** One short step. It says whether more may be left. */
export async function purgePostsStep(
  client: Client,
  scope: { guildId: string } | { at: { lt: number } },
): Promise<boolean> {
  const select = { guildId: true, key: true };
  const answers = await client.postAnswer.findMany({
    where: scope,
    select: { ...select, userId: true },
    take: ROWS_AT_A_TIME,
  });
  if (answers.length > 0) await client.postAnswer.deleteMany({ where: { OR: answers } });
  const posts = await client.post.findMany({ where: scope, select, take: ROWS_AT_A_TIME });
  if (posts.length > 0) await client.post.deleteMany({ where: { OR: posts } });
  return answers.length + posts.length > 0;
}

// A post waits to be sent, then for Discord's receipt. The posts that go out together share a `firstKey`.
import type { Language } from "../content/language.ts";
import type { NewPost, PostKind } from "../services/kernel/outbox.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Client, Database } from "./database.ts";

export interface Post {
  readonly key: string;
  readonly at: number;
  /** Null if it is about nobody, or they were erased. */
  readonly userId: string | null;
  readonly data: unknown;
}

export interface PostMessageKey {
  readonly guildId: string;
  readonly firstKey: string;
}

export interface Whereabouts {
  readonly channelId: string;
  readonly messageId: string;
}

/** One public message. */
export interface PostedMessage extends PostMessageKey {
  readonly kind: PostKind;
  readonly language: Language | null;
  readonly sentAt: number;
  /** Undefined for a shared card, and for a message that never arrived or is gone. */
  readonly whereabouts: Whereabouts | undefined;
  /** Oldest first. */
  readonly posts: readonly Post[];
  /** By choice, how many answered the first post. */
  readonly answers: readonly number[];
  /** The keys of the posts whose player was erased, and may still be named in the message. */
  readonly erased: readonly string[];
}

export interface WaitingMessage extends PostMessageKey {
  readonly kind: PostKind;
  readonly waitsFor: "send" | "receipt" | "edit";
}

/** For a post that only a commit can decide on. Afterwards, have `play.posts` emit `waiting`. */
export async function insertWaitingPost(client: Client, guildId: string, post: NewPost, at: number): Promise<void> {
  const { key, kind, userId = null, data } = post;
  await client.$executeRaw`
    INSERT INTO "Post" ("guildId", "key", "firstKey", "kind", "at", "userId", "data", "waitsFor")
    VALUES (${guildId}, ${key}, ${key}, ${kind}, ${Math.floor(at)}, ${userId}, ${JSON.stringify(data)}, 'send')
    ON CONFLICT ("guildId", "key") DO NOTHING`;
}

/** By key, how many gave each choice. A key that nobody answered is left out. */
export async function countAnswers(client: Client, guildId: string, keys: string[]): Promise<Map<string, number[]>> {
  const where = { guildId, key: { in: keys } };
  const groups = await client.postAnswer.groupBy({ by: ["key", "choice"], where, _count: true });
  const counts = new Map<string, number[]>();
  for (const { key, choice, _count } of groups) {
    const ofKey = counts.get(key) ?? [];
    while (ofKey.length < choice) ofKey.push(0);
    ofKey[choice] = _count;
    counts.set(key, ofKey);
  }
  return counts;
}

/** The whole message that holds a post. */
export function readMessage(database: Database, guildId: string, key: string): Promise<PostedMessage | undefined> {
  return database.read(async (client) => {
    const asked = await client.post.findUnique({ where: { guildId_key: { guildId, key } } });
    if (!asked) return undefined;
    const { firstKey, channelId, messageId } = asked;
    const orderBy = [{ at: "asc" }, { key: "asc" }] as const;
    const rows = await client.post.findMany({ where: { guildId, firstKey }, orderBy: [...orderBy] });
    // A rule that began earlier can commit later.
    rows.sort((a, b) => Number(b.key === firstKey) - Number(a.key === firstKey));
    return {
      guildId,
      firstKey,
      kind: asked.kind as PostKind,
      language: asked.language as Language | null,
      sentAt: Number(asked.sentAt ?? asked.at),
      whereabouts: channelId && messageId ? { channelId, messageId } : undefined,
      posts: rows.map((row) => ({ key: row.key, at: Number(row.at), userId: row.userId, data: JSON.parse(row.data) })),
      answers: (await countAnswers(client, guildId, [firstKey])).get(firstKey) ?? [],
      erased: rows.filter(({ waitsFor }) => waitsFor === "edit").map((row) => row.key),
    };
  });
}

/** Those of these users who have answered a post. */
export async function whoAnswered(
  database: Database,
  guildId: string,
  key: string,
  userIds: string[],
): Promise<string[]> {
  const where = { guildId, key, userId: { in: userIds } };
  const rows = await database.read((client) => client.postAnswer.findMany({ where, select: { userId: true } }));
  return rows.map(({ userId }) => userId);
}

export async function guildsWithWaitingPosts(database: Database): Promise<string[]> {
  const rows = await database.read(
    (client) => client.$queryRaw<Pick<PlayerKey, "guildId">[]>`
      SELECT DISTINCT "guildId" FROM "Post" WHERE "waitsFor" IS NOT NULL`,
  );
  return rows.map(({ guildId }) => guildId);
}

/** Oldest first. The feats that wait to be sent are listed once, under the oldest's key. */
export async function readWaiting(database: Database, guildId: string): Promise<WaitingMessage[]> {
  const rows = await database.read((client) =>
    client.post.findMany({
      where: { guildId, waitsFor: { not: null } },
      select: { guildId: true, firstKey: true, kind: true, waitsFor: true },
      orderBy: [{ at: "asc" }, { key: "asc" }],
    }),
  );
  const messages = new Map<string, WaitingMessage>();
  for (const row of rows as WaitingMessage[]) {
    const group = row.kind === "feats" && row.waitsFor === "send" ? "" : row.firstKey;
    if (!messages.has(group)) messages.set(group, row);
  }
  return [...messages.values()];
}

export async function readFeatTimes(database: Database, guildId: string, since: number): Promise<number[]> {
  const where = { guildId, kind: "feats", sentAt: { gt: since } };
  const messages = await database.read((client) => client.post.groupBy({ by: ["firstKey", "sentAt"], where }));
  return messages.map(({ sentAt }) => Number(sentAt));
}

/** Fixes what a message holds, before the first try at sending it. False if its first post has been withdrawn. */
export function beginSending(
  database: Database,
  { guildId, firstKey, kind }: WaitingMessage,
  now: number,
): Promise<boolean> {
  const data = { firstKey, sentAt: Math.floor(now), waitsFor: "receipt" };
  return database.write(async (client) => {
    const { count } = await client.post.updateMany({ where: { guildId, key: firstKey, waitsFor: "send" }, data });
    if (count > 0 && kind === "feats")
      await client.post.updateMany({ where: { guildId, kind, waitsFor: "send" }, data });
    return count > 0;
  });
}

/** A feat whose player was erased on the way may have gone out with their name, so it waits for an edit next. */
export async function endSending(
  database: Database,
  message: PostMessageKey,
  whereabouts?: Whereabouts,
): Promise<void> {
  const where = { guildId: message.guildId, firstKey: message.firstKey };
  await database.write(async (client) => {
    await client.post.updateMany({ where, data: { ...whereabouts, waitsFor: null } });
    await client.post.updateMany({ where: { ...where, kind: "feats", userId: null }, data: { waitsFor: "edit" } });
  });
}

/** Only for the erasures that the message was read with: a later one needs another edit. */
export async function endEditing(database: Database, { guildId, erased }: PostedMessage): Promise<void> {
  if (erased.length === 0) return;
  await database.write(async (client) => {
    for (const key of erased) await client.post.updateMany({ where: { guildId, key }, data: { waitsFor: null } });
  });
}

/** Drops what a square that is lost, unset or switched off was still to get. */
export async function abandonPosts(database: Database, { guildId, kind }: WaitingMessage): Promise<void> {
  const where = { guildId, kind, waitsFor: "send" };
  await database.write((client) => client.post.updateMany({ where, data: { waitsFor: null } }));
}

export async function forgetWhereabouts(database: Database, { guildId, firstKey }: PostMessageKey): Promise<void> {
  const data = { channelId: null, messageId: null };
  await database.write((client) => client.post.updateMany({ where: { guildId, firstKey }, data }));
}

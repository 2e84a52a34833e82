// A SQLite statement freezes the process while it runs, so work on a whole server goes a few players at a time.
import { setTimeout as sleep } from "node:timers/promises";
import { Prisma } from "../generated/prisma/client.ts";
import type { Scope } from "../services/admin/resets.ts";
import type { Client, Database, Dialect } from "./database.ts";

export const FEWEST_PLAYERS = 25;
export const MOST_PLAYERS = 1600;
/** How much longer than the quickest one a step should take. A player can cost a few rows or a few hundred, so the step's size follows. */
const STEP_MS = 40;

/** What a long job waits for between two steps. */
export type Pause = (database: Database) => Promise<void>;

/** A millisecond lets a waiting command take all its turns of the event loop, where `setImmediate` gives it one. */
export function giveWay(): Promise<void> {
  return sleep(1);
}

/** Neighbours in a range lie far apart on disk, so changing a few players makes for a lot of log. */
export const giveWayAfterWriting: Pause = async (database) => {
  await giveWay();
  await database.checkpoint();
  await giveWay();
};

/** A filter for some of a server's players, on accounts or saves. */
export interface Range {
  readonly guildId: string;
  readonly userId: string | { readonly gt: string; readonly lte?: string };
}

/** Ranges that together cover a scope's players. Everything else gets a turn between one and the next. */
export async function* rangesOf(
  database: Database,
  guildId: string,
  { userId }: Scope = {},
  pause: Pause = giveWay,
): AsyncGenerator<Range> {
  if (userId !== undefined) return yield { guildId, userId };
  // What any step costs, such as a slow disk's fsync. Smaller steps would not save it, only pay it more often.
  let quickest = Number.POSITIVE_INFINITY;
  for (let gt = "", players = FEWEST_PLAYERS; ; await pause(database)) {
    const last = await database.read((client) =>
      client.account.findFirst({
        where: { guildId, userId: { gt } },
        orderBy: { userId: "asc" },
        skip: players - 1,
        select: { userId: true },
      }),
    );
    if (!last) return yield { guildId, userId: { gt } };
    const startedAt = performance.now();
    yield { guildId, userId: { gt, lte: last.userId } };
    gt = last.userId;
    const took = performance.now() - startedAt;
    quickest = Math.min(quickest, took);
    const growth = Math.min(2, (quickest + STEP_MS) / took);
    players = Math.max(FEWEST_PLAYERS, Math.min(MOST_PLAYERS, Math.round(players * growth)));
  }
}

/** A range as a condition in SQL. */
export function within({ guildId, userId }: Range): Prisma.Sql {
  if (typeof userId === "string") return Prisma.sql`"guildId" = ${guildId} AND "userId" = ${userId}`;
  const upTo = userId.lte === undefined ? Prisma.empty : Prisma.sql`AND "userId" <= ${userId.lte}`;
  return Prisma.sql`"guildId" = ${guildId} AND "userId" > ${userId.gt} ${upTo}`;
}

/** Some columns of a range's rows. They come as one JSON text, since Prisma takes longer over a row than the database. */
export async function readRange<Row>(
  client: Client,
  { jsonList }: Dialect,
  { table, columns }: { readonly table: "Account" | "Save"; readonly columns: readonly (keyof Row & string)[] },
  range: Range,
): Promise<Row[]> {
  const list = jsonList(columns.map((column) => `'${column}', "${column}"`).join(", "));
  const [{ json }] = await client.$queryRaw<[{ json: string }]>`
    SELECT ${Prisma.raw(`${list} AS "json" FROM "${table}"`)} WHERE ${within(range)}`;
  return JSON.parse(json);
}

export function isLivingIn(
  { world }: Scope,
  save: { readonly world: string; readonly resetId: number | null },
): boolean {
  return save.resetId === null && (world ?? save.world) === save.world;
}

export function isLast({ userId }: Range): boolean {
  return typeof userId === "string" || userId.lte === undefined;
}

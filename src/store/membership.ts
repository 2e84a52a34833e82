// Which servers the bot holds data for, and which of them removed it.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Prisma } from "../generated/prisma/client.ts";
import type { Database } from "./database.ts";

const GUILDS_AT_A_TIME = 500;

/** Every other table's rows come with a row in one of these. */
const ROOT_TABLES = ['"Account"', '"Server"', '"Pack"', '"AuditEntry"'];

/** Hops along the index from one server to the next, so a server's size costs nothing. */
function guildsAfter(database: Database, table: Prisma.Sql, after: string): Promise<{ id: string }[]> {
  return database.read(
    (client) => client.$queryRaw`
      WITH RECURSIVE hop("id", "count") AS (
        SELECT (SELECT MIN("guildId") FROM ${table} WHERE "guildId" > ${after}), 1
        UNION ALL
        SELECT (SELECT MIN("guildId") FROM ${table} WHERE "guildId" > hop."id"), "count" + 1
        FROM hop WHERE "id" IS NOT NULL AND "count" < ${GUILDS_AT_A_TIME}
      )
      SELECT "id" FROM hop WHERE "id" IS NOT NULL ORDER BY "count"`,
  );
}

export async function guildsWithData(database: Database): Promise<Set<string>> {
  const guildIds = new Set<string>();
  for (const table of ROOT_TABLES) {
    for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
      const found = await guildsAfter(database, Prisma.raw(table), after);
      for (const { id } of found) guildIds.add(id);
      after = found[GUILDS_AT_A_TIME - 1]?.id;
    }
  }
  return guildIds;
}

/** By server, the instant at which it removed the bot. */
export async function readRemovals(database: Database, only: { guildId?: string } = {}): Promise<Map<string, number>> {
  const rows = await database.read((client) =>
    client.server.findMany({
      where: { ...only, removedAt: { not: null } },
      select: { guildId: true, removedAt: true },
    }),
  );
  return new Map(rows.map(({ guildId, removedAt }) => [guildId, Number(removedAt)]));
}

export async function writeRemoval(database: Database, guildId: string, removedAt: number | null): Promise<void> {
  await database.write((client) =>
    client.server.upsert({ where: { guildId }, create: { guildId, settings: "{}", removedAt }, update: { removedAt } }),
  );
}

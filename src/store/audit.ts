// The log of what admins did.
import { type Phrase, storable } from "../content/phrase.ts";
import { recalled } from "../content/recall.ts";
import { Prisma } from "../generated/prisma/client.ts";
import type { Client, Database } from "./database.ts";
import { newId } from "./ids.ts";

export interface LogEntry {
  readonly at: number;
  /** Null for somebody who has erased their data. */
  readonly adminId: string | null;
  readonly playerId: string | null;
  /** It names nobody: ids stand only in their own columns, where erasing finds them. */
  readonly action: Phrase;
}

export async function appendEntry(client: Client, guildId: string, entry: LogEntry): Promise<void> {
  const action = JSON.stringify(storable(entry.action));
  await client.auditEntry.createMany({ data: { ...entry, id: newId(entry.at), guildId, action } });
}

/** The newest `limit` entries; with a `userId`, up to that many of those that name them in each role. */
function newest(guildId: string, userId: string | undefined, limit: number): Prisma.Sql {
  const where = (condition: Prisma.Sql): Prisma.Sql => Prisma.sql`
    SELECT "id" FROM (
      SELECT "id" FROM "AuditEntry" WHERE "guildId" = ${guildId} ${condition} ORDER BY "id" DESC LIMIT ${limit}
    ) AS newest`;
  if (userId === undefined) return where(Prisma.empty);
  // With OR, the server's whole log would be read.
  return Prisma.sql`${where(Prisma.sql`AND "adminId" = ${userId}`)} UNION ${where(Prisma.sql`AND "playerId" = ${userId}`)}`;
}

/** Newest first; with a `userId`, only the entries that name that user. */
export async function readEntries(
  database: Database,
  guildId: string,
  userId: string | undefined,
  { skip, take }: { readonly skip: number; readonly take: number },
): Promise<LogEntry[]> {
  const rows = await database.read(
    (client) => client.$queryRaw<Prisma.AuditEntryModel[]>`
      SELECT "at", "adminId", "playerId", "action" FROM "AuditEntry" WHERE "id" IN (${newest(guildId, userId, skip + take)})
      ORDER BY "id" DESC LIMIT ${take} OFFSET ${skip}`,
  );
  return rows.map(({ at, adminId, playerId, action }) => ({
    at: Number(at),
    adminId,
    playerId,
    action: recalled(JSON.parse(action)),
  }));
}

// The log of what admins did.
import { type Phrase, storable } from "../content/phrase.ts";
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

/** Newest first; with a `userId`, only the entries that name that user. */
export async function readEntries(
  database: Database,
  guildId: string,
  userId: string | undefined,
  page: { readonly skip: number; readonly take: number },
): Promise<LogEntry[]> {
  const where = { guildId, ...(userId !== undefined && { OR: [{ adminId: userId }, { playerId: userId }] }) };
  const rows = await database.read((client) => client.auditEntry.findMany({ where, orderBy: { id: "desc" }, ...page }));
  return rows.map(({ at, adminId, playerId, action }) => ({
    at: Number(at),
    adminId,
    playerId,
    action: JSON.parse(action),
  }));
}

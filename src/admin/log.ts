import type { Phrase } from "../content/phrase.ts";
import type { Play } from "../play/play.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { appendEntry, type LogEntry, readEntries } from "../store/audit.ts";
import type { Client } from "../store/database.ts";

export type { LogEntry };

/** Something to write in the same transaction as another change. */
export type Write = (client: Client) => Promise<void>;

const ENTRIES_A_PAGE = 10;

export function logEntry(play: Play, admin: PlayerKey, action: Phrase, playerId: string | null = null): Write {
  return (client) => appendEntry(client, admin.guildId, { at: play.now(), adminId: admin.userId, playerId, action });
}

export interface LogPage {
  readonly entries: readonly LogEntry[];
  readonly hasOlder: boolean;
}

export async function readLog(
  { database }: Play,
  guildId: string,
  userId: string | undefined,
  page: number,
): Promise<LogPage> {
  const found = await readEntries(database, guildId, userId, { skip: page * ENTRIES_A_PAGE, take: ENTRIES_A_PAGE + 1 });
  return { entries: found.slice(0, ENTRIES_A_PAGE), hasOlder: found.length > ENTRIES_A_PAGE };
}

import type { Play } from "../play/play.ts";
import { bankOf } from "../services/arena/decks.ts";
import type { Gradebook } from "../services/arena/gradebook.ts";
import { readGradebook } from "../store/gradebook.ts";

/** On the bank in use. A server's are read one at a time, so that asking for many holds up nobody else. */
export function gradebookOf({ servers, database }: Play, guildId: string): Promise<Gradebook> {
  return servers.inTurn(`gradebook:${guildId}`, async () =>
    readGradebook(database, guildId, bankOf({ server: await servers.get(guildId) }, "battle")),
  );
}

import type { Translator } from "../content/translator.ts";
import type { Records } from "../services/account/export.ts";
import type { PlayerKey } from "../services/save.ts";
import { countEntries, readEntries } from "../store/audit.ts";
import { countResetCampaigns, eraseRecords, readResetCampaigns } from "../store/personal-data.ts";
import type { Write } from "./admin-log.ts";
import type { Play } from "./play.ts";

/** Keeps an export well under Discord's limit on a file. */
const MAX_EXPORTED_ENTRIES = 5000;

export async function recordsOf({ database }: Play, player: PlayerKey, t: Translator): Promise<Records> {
  const { guildId, userId } = player;
  const entries = await readEntries(database, guildId, userId, { skip: 0, take: MAX_EXPORTED_ENTRIES });
  const copies = await readResetCampaigns(database, player);
  return {
    resetCampaigns: copies.map(({ save, deletedAt }) => ({ save, deletedAt: new Date(deletedAt).toISOString() })),
    log: entries.map(({ at, playerId, action }) => ({
      at: new Date(at).toISOString(),
      role: playerId === userId ? "player" : "admin",
      action: t.show(action),
    })),
  };
}

export async function countRecords(
  { database }: Play,
  player: PlayerKey,
): Promise<{ copies: number; entries: number }> {
  return { copies: await countResetCampaigns(database, player), entries: await countEntries(database, player) };
}

export function erasingRecords(player: PlayerKey): Write {
  return (client) => eraseRecords(client, player);
}

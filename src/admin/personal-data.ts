import type { Translator } from "../content/translator.ts";
import type { Play } from "../play/play.ts";
import { exportAccount, type Records } from "../services/account/export.ts";
import { type Account, NO_SERVER, type PlayerKey } from "../services/kernel/save.ts";
import { readEntries } from "../store/audit.ts";
import { guildsHolding, readResetCampaigns } from "../store/personal-data.ts";
import { readPublicRecords } from "../store/post-records.ts";

/** Keeps an export well under Discord's limit on a file. */
const MAX_EXPORTED_ENTRIES = 5000;

export async function recordsOf({ database }: Play, player: PlayerKey, t: Translator): Promise<Records> {
  const { guildId, userId } = player;
  const entries = await readEntries(database, guildId, userId, { skip: 0, take: MAX_EXPORTED_ENTRIES });
  const copies = await readResetCampaigns(database, player);
  return {
    ...(await readPublicRecords(database, player)),
    resetCampaigns: copies.map(({ save, deletedAt }) => ({ save, deletedAt: new Date(deletedAt).toISOString() })),
    log: entries.map(({ at, playerId, action }) => ({
      at: new Date(at).toISOString(),
      role: playerId === userId ? "player" : "admin",
      action: t.show(action),
    })),
  };
}

/** In a DM, the same user in each server that holds something on them, whether or not they are still in it. */
export async function elsewhere({ database }: Play, { guildId, userId }: PlayerKey): Promise<PlayerKey[]> {
  if (guildId !== NO_SERVER) return [];
  const guildIds = await guildsHolding(database, userId);
  return guildIds.filter((id) => id !== NO_SERVER).map((id) => ({ guildId: id, userId }));
}

/** Another process may serve that server, so what this one has cached is not trusted. */
export async function accountOnDisk(play: Play, player: PlayerKey): Promise<Account> {
  play.forget(player);
  return (await play.peek(player)).account;
}

/** By server. */
export async function exportsOf(
  play: Play,
  players: readonly PlayerKey[],
  t: Translator,
): Promise<Record<string, unknown>> {
  const byServer: Record<string, unknown> = {};
  for (const player of players) {
    byServer[player.guildId] = exportAccount(await accountOnDisk(play, player), await recordsOf(play, player, t));
  }
  return byServer;
}

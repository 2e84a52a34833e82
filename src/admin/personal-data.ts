import type { Translator } from "../content/translator.ts";
import type { Play } from "../play/play.ts";
import { erase } from "../services/account/erasure.ts";
import { exportAccount, type Records } from "../services/account/export.ts";
import { type Account, NO_SERVER, type PlayerKey } from "../services/kernel/save.ts";
import { campaignsCalledOn, strikeOut } from "../services/neighbours/guestbook.ts";
import { readEntries } from "../store/audit.ts";
import { countRecords, eraseRecords, guildsHolding, ownersOf, readResetCampaigns } from "../store/personal-data.ts";
import { readPublicRecords } from "../store/post-records.ts";
import type { Write } from "./log.ts";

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
async function accountOnDisk(play: Play, player: PlayerKey): Promise<Account> {
  play.forget(player);
  return (await play.peek(player)).account;
}

export async function exportOf(play: Play, player: PlayerKey, t: Translator): Promise<Record<string, unknown>> {
  return exportAccount(await accountOnDisk(play, player), await recordsOf(play, player, t));
}

/** What erasing these accounts would delete. */
export interface Holdings {
  readonly campaignIds: number[];
  copies: number;
  entries: number;
  /** Of their account, and their posts and answers. */
  parts: number;
}

export async function holdingsOf(play: Play, players: readonly PlayerKey[]): Promise<Holdings> {
  const held: Holdings = { campaignIds: [], copies: 0, entries: 0, parts: 0 };
  for (const player of players) {
    const [{ saves, challenge, parts }, { copies, entries, posts }] = await Promise.all([
      accountOnDisk(play, player),
      countRecords(play.database, player),
    ]);
    held.campaignIds.push(...saves.map(({ id }) => id));
    held.parts += parts.size + (challenge ? 1 : 0) + posts;
    held.copies += copies;
    held.entries += entries;
  }
  return held;
}

export function erasingRecords(player: PlayerKey): Write {
  return (client) => eraseRecords(client, player);
}

/** It comes before the erasure, which deletes the list of the farms that they called on. */
export async function leaveGuestbooks(play: Play, guest: PlayerKey): Promise<void> {
  const hosts = await ownersOf(play.database, campaignsCalledOn((await play.peek(guest)).account));
  await Promise.all(
    hosts.map((host) => {
      play.forget(host);
      return play.run([host], (session) => strikeOut(session, [guest.userId]));
    }),
  );
}

/** For an account other than the one that the command came from. */
export async function eraseAccount(play: Play, player: PlayerKey): Promise<void> {
  play.forget(player);
  await leaveGuestbooks(play, player);
  const { refusal } = await play.run([player], erase, { alongside: erasingRecords(player) });
  play.forget(player);
  if (refusal) throw refusal;
}

export function holdsNothing({ campaignIds, copies, entries, parts }: Holdings): boolean {
  return campaignIds.length + copies + entries + parts === 0;
}

import type { Language } from "../content/language.ts";
import { joined, type Phrase, phrase } from "../content/phrase.ts";
import type { Caller } from "../play/caller.ts";
import type { Play } from "../play/play.ts";
import { applyWishes, describeDifference, type Wishes } from "../services/admin/settings.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { installedWorlds, type SquareFault } from "../services/kernel/server.ts";
import { writeSettings } from "../store/servers.ts";
import { logEntry } from "./log.ts";

/** The parts of the running bot that the admin's work uses. */
export interface AdminTools {
  readonly play: Play;
  /** Posts a greeting in what is to be the square. Resolves to why Discord refused it, if it did. */
  greet(guildId: string, channelId: string, language: Language): Promise<SquareFault | undefined>;
}

/** Resolves to what changed, which may be nothing. */
export function changeSettings(play: Play, admin: PlayerKey, wishes: Wishes): Promise<Phrase[]> {
  return play.servers.configure(admin.guildId, async (server) => {
    const settings = applyWishes(server.settings, wishes);
    const changes = describeDifference(server.settings, settings, installedWorlds(server));
    if (changes.length === 0) return changes;
    await play.database.write(async (client) => {
      await writeSettings(client, admin.guildId, settings);
      await logEntry(play, admin, phrase("admin.log.configured", { changes: joined("; ", changes) }))(client);
    });
    return changes;
  });
}

/** A new square is greeted first, in the language of its posts. If Discord refuses that, nothing is changed. */
export async function configure(
  { bot: { play, greet }, player, language }: Caller & { bot: AdminTools },
  wishes: Wishes,
): Promise<Phrase[] | { channelId: string; fault: SquareFault }> {
  if (!wishes.square) return changeSettings(play, player, wishes);
  const { settings } = await play.servers.get(player.guildId);
  const postLanguage = wishes.postLanguage ?? settings.postLanguage ?? language;
  const fault = await greet(player.guildId, wishes.square, postLanguage);
  return fault ? { channelId: wishes.square, fault } : changeSettings(play, player, { ...wishes, postLanguage });
}

/** Stops the posts, if that channel is still the square. */
export function noteSquareFault(
  play: Play,
  guildId: string,
  channelId: string,
  squareFault: SquareFault,
): Promise<void> {
  return play.servers.configure(guildId, async ({ settings }) => {
    if (settings.square !== channelId) return;
    await play.database.write((client) => writeSettings(client, guildId, { ...settings, squareFault }));
  });
}

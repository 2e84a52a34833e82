// The writes that change a server's content. Each goes alongside the admin's confirmation, inside `servers.change`.
import { createHash } from "node:crypto";
import type { Phrase } from "../content/phrase.ts";
import type { Play } from "../play/play.ts";
import { UPLOAD_HOURS } from "../services/admin/retention.ts";
import { HOUR_MS } from "../services/kernel/game.ts";
import { refuse } from "../services/kernel/refusal.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { type Server, type ServerSettings, type StoredPack, storedPack } from "../services/kernel/server.ts";
import { deletePack, type PackKey, writePack, writeSettings } from "../store/servers.ts";
import { dropUpload, holdUpload, readUpload } from "../store/uploads.ts";
import { logEntry, type Write } from "./log.ts";

export type { PackKey };

/** Tells whether the pack that a preview was made against is still the one installed. */
export function fingerprint(server: Server, { kind, id }: PackKey): string {
  const pack = storedPack(server, kind, id);
  return createHash("sha256")
    .update(JSON.stringify([pack?.source, pack?.retired]))
    .digest("base64url");
}

/** Keeps an uploaded pack on disk, so that its confirmation survives a restart. */
export function keepUpload(admin: PlayerKey, at: number, pack: StoredPack): Write {
  return (client) => holdUpload(client, admin, at, pack);
}

export async function requireUpload(play: Play, admin: PlayerKey, at: number, key: PackKey): Promise<StoredPack> {
  const upload = play.now() < at + UPLOAD_HOURS * HOUR_MS && (await readUpload(play.database, admin, at));
  return upload ? { kind: key.kind, id: key.id, ...upload } : refuse("uploadExpired", { hours: UPLOAD_HOURS });
}

export interface ContentChange {
  readonly told: Phrase;
  readonly put?: StoredPack | undefined;
  readonly remove?: PackKey | undefined;
  readonly settings?: ServerSettings | undefined;
}

export function contentChange(play: Play, admin: PlayerKey, { told, put, remove, settings }: ContentChange): Write {
  return async (client) => {
    if (remove) await deletePack(client, admin.guildId, remove);
    if (put) await writePack(client, admin.guildId, put);
    if (settings) await writeSettings(client, admin.guildId, settings);
    await dropUpload(client, admin);
    await logEntry(play, admin, told)(client);
  };
}

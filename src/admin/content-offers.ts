// The two steps of every change to a server's content: its offer, and its confirmation.
import { createHash } from "node:crypto";
import type { Caller } from "../play/caller.ts";
import { takeOffer } from "../services/account/offers.ts";
import {
  type OfferedPack,
  type OfferKind,
  offeredTerms,
  offerTerms,
  requireUnchanged,
  type Terms,
} from "../services/admin/content-offers.ts";
import type { ContentChange } from "../services/admin/worlds.ts";
import { type PackKey, type Server, type StoredPack, storedPack } from "../services/kernel/server.ts";
import { deletePack, writePack, writeSettings } from "../store/servers.ts";
import { dropUpload, holdUpload } from "../store/uploads.ts";
import { logEntry, type Write } from "./log.ts";

function fingerprint(server: Server, { kind, id }: PackKey): string {
  const pack = storedPack(server, kind, id);
  return createHash("sha256")
    .update(JSON.stringify([pack?.source, pack?.retired]))
    .digest("base64url");
}

/** `shown` is the server as the preview saw it. An `upload` waits on disk, so that its offer survives a restart. */
export function offerChange(
  admin: Caller,
  offerKind: OfferKind,
  shown: Server,
  { kind, id, world }: OfferedPack,
  upload?: StoredPack,
): Promise<number> {
  const terms = { kind, id, world, replaces: fingerprint(shown, { kind, id }), at: admin.bot.play.now() };
  const hold: Write | undefined = upload && ((client) => holdUpload(client, admin.player, terms.at, upload));
  return admin.transact((session) => offerTerms(session, offerKind, terms), hold);
}

/** Closes the offer, makes the change and logs it, in one commit. */
export function confirmChange(
  admin: Caller,
  kind: OfferKind,
  offer: number,
  decide: (server: Server, terms: Terms) => ContentChange | Promise<ContentChange>,
): Promise<{ before: Server; terms: Terms }> {
  const { play } = admin.bot;
  const { guildId } = admin.player;
  return play.servers.change(guildId, async (server) => {
    const terms = offeredTerms(await admin.peek(), kind, offer);
    requireUnchanged(terms, fingerprint(server, terms));
    const { told, put, remove, settings } = await decide(server, terms);
    const write: Write = async (client) => {
      if (remove) await deletePack(client, guildId, remove);
      if (put) await writePack(client, guildId, put);
      if (settings) await writeSettings(client, guildId, settings);
      if (kind === "install") await dropUpload(client, admin.player);
      await logEntry(play, admin.player, told)(client);
    };
    await admin.transact((session) => takeOffer(session, kind, offer), write);
    return { before: server, terms };
  });
}

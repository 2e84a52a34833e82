// A change of content is previewed, and then confirmed only if what it would replace is still what was shown.

import type { Write } from "../../../admin/log.ts";
import { type ContentChange, contentChange, fingerprint, type PackKey } from "../../../admin/packs.ts";
import type { Entry } from "../../../content/lookup.ts";
import { openOffer, readOffer, takeOffer } from "../../../services/account/offers.ts";
import { refuse } from "../../../services/kernel/refusal.ts";
import type { Server } from "../../../services/kernel/server.ts";
import type { Call } from "../../call.ts";

type Question = "install" | "restore" | "remove";

interface Subject extends PackKey {
  /** For an uploaded world, what it is called. */
  readonly world?: Entry | undefined;
}

interface Terms extends Subject {
  readonly replaces: string;
  /** For an upload, the instant under which it waits. */
  readonly at: number;
}

/** `shown` is the server as the preview saw it. Resolves to the offer's number. */
export function offerChange(
  call: Call,
  question: Question,
  shown: Server,
  { kind, id, world }: Subject,
  keep?: (at: number) => Write,
): Promise<number> {
  const terms: Terms = { kind, id, world, replaces: fingerprint(shown, { kind, id }), at: call.bot.play.now() };
  return call.transact((session) => openOffer(session, question, JSON.stringify(terms)), keep?.(terms.at));
}

/** Closes the offer, makes the change and logs it, in one commit. */
export function confirmChange(
  call: Call,
  question: Question,
  offer: number,
  decide: (server: Server, terms: Terms) => ContentChange | Promise<ContentChange>,
): Promise<{ before: Server; terms: Terms }> {
  const { play } = call.bot;
  return play.servers.change(call.player.guildId, async (server) => {
    const terms: Terms = JSON.parse(readOffer(await call.peek(), question, offer));
    if (terms.replaces !== fingerprint(server, terms)) refuse("contentChanged");
    const change = contentChange(play, call.player, await decide(server, terms));
    await call.transact((session) => takeOffer(session, question, offer), change);
    return { before: server, terms };
  });
}

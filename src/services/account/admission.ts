import { z } from "zod";
import { mentionOf } from "../../content/phrase.ts";
import { isPastLastCall, pause } from "../kernel/clock.ts";
import { activeGame, type Session } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

// It is stored only while somebody is barred, so whatever is there means that.
export const barred = definePart("barred", z.boolean().catch(true), false);

/** A barred player cannot go to bed, so their clock is stopped for them. */
export function setBarred(session: Session, isBarred: boolean): void {
  if (!isBarred) {
    barred.clear(session.account);
    return;
  }
  barred.write(session.account, true);
  const game = activeGame(session);
  if (game && !isPastLastCall(game.save)) pause(game);
}

/** `channelIds` is the channel of the interaction and whatever holds it: a thread's channel, and the category. */
export function requireAdmitted({ account, server }: Session, channelIds: readonly string[]): void {
  if (barred.read(account)) refuse("barred");
  const { channels } = server.settings;
  if (channels.length > 0 && !channelIds.some((id) => channels.includes(id))) {
    refuse("wrongChannel", { channels: channels.map((id) => mentionOf("channel", id)) });
  }
}

import type { Language } from "../../content/language.ts";
import type { Session } from "./game.ts";
import type { NewPost, Outgoing } from "./outbox.ts";
import type { ServerSettings } from "./server.ts";
import { isOn } from "./switches.ts";

function addToOutbox({ account }: Session, outgoing: Outgoing): void {
  account.outbox = [...(account.outbox ?? []), outgoing];
}

/** The channel to post in, if one is set and Discord has not refused it. */
export function workingSquare({ square, squareFault }: ServerSettings): string | undefined {
  return square !== null && squareFault === null ? square : undefined;
}

/** Does nothing where there is no working square, or its kind is switched off. */
export function askForPost(session: Session, post: NewPost): void {
  if (!workingSquare(session.server.settings) || !isOn(session, post.kind)) return;
  addToOutbox(session, { ...post, does: "send", at: session.now });
}

/** Stores a post that the square does not get. `language` is that of the reply that shows it, if one does. */
export function keepPost(session: Session, post: NewPost, language?: Language): void {
  addToOutbox(session, { ...post, does: "keep", at: session.now, language });
}

/** Applause or a vote. Only a user's first answer to a post counts. */
export function answerPost(session: Session, key: string, choice = 0): void {
  addToOutbox(session, { does: "answer", key, at: session.now, choice });
}

export function redrawPost(session: Session, key: string): void {
  addToOutbox(session, { does: "redraw", key });
}

/** Drops the posts about this user that have not gone out yet. */
export function withdrawPosts(session: Session): void {
  addToOutbox(session, { does: "withdraw" });
}

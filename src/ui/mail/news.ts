// A letter's postscript: what has happened in the server since the last one.
import { mentionOf, type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Delivery } from "../../services/mail/mail.ts";
import { callersSince } from "../../services/neighbours/guestbook.ts";
import { firstFew } from "../common/lists.ts";
import { present } from "../screen.ts";

const CALLERS_NAMED = 2;

/** The reader's own news first. */
export function newsOf(game: Game, { since, sales }: Delivery): Param[] {
  const callers = callersSince(game, since).map((id) => mentionOf("user", id));
  return present([
    sales.count > 0 && phrase("mail.sold", sales),
    callers.length > 0 && phrase("mail.callers", { names: firstFew(callers, CALLERS_NAMED) }),
  ]);
}

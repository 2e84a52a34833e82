import { z } from "zod";
import { isChallenge } from "../kernel/challenge.ts";
import { activeGame, type Session } from "../kernel/game.ts";
import { notify } from "../kernel/notices.ts";
import { definePart } from "../kernel/parts.ts";

// It is stored only once the offer is made, so whatever is there means that.
const offered = definePart("squareOffered", z.boolean().catch(true), false);

/** Tells an admin of the square once, when they have played a day, in a server that never had one. */
export function offerSquare(session: Session): void {
  if (session.server.settings.postLanguage !== null || offered.read(session.account)) return;
  const game = activeGame(session);
  if (!game || game.save.day === 1 || isChallenge(game.save)) return;
  offered.write(session.account, true);
  notify(game.save, { kind: "squareOffer" });
}

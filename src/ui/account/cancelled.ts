import { phrase } from "../../content/phrase.ts";
import type { Session } from "../../services/kernel/game.ts";
import { ADMIN_MENU } from "../admin/buttons.ts";
import { panelOrStart } from "../common/buttons.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";

/** It stays private if the question was, whatever the player's preferences. An admin may have come from their menu. */
export function cancelledScreen(session: Session, { clicked, isAdmin }: Request): Screen {
  const isPrivate = clicked === "private";
  return {
    lines: [phrase("cancelled")],
    rows: [[panelOrStart(session), isAdmin && isPrivate && ADMIN_MENU]],
    audience: isPrivate ? "private" : undefined,
  };
}

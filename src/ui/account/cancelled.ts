import { phrase } from "../../content/phrase.ts";
import type { Session } from "../../services/kernel/game.ts";
import type { Screen } from "../screen.ts";
import { panelOrStart } from "./buttons.ts";

/** It stays private if the question was, whatever the player's preferences. */
export function cancelledScreen(session: Session, isPrivate: boolean): Screen {
  return {
    lines: [phrase("cancelled")],
    rows: [[panelOrStart(session)]],
    audience: isPrivate ? "private" : undefined,
  };
}

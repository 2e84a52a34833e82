import { phrase } from "../../content/phrase.ts";
import type { Session } from "../../services/kernel/game.ts";
import { PANEL, START } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";

/** It stays private if the question was, whatever the player's preferences. */
export function cancelledScreen({ account }: Session, isPrivate: boolean): Screen {
  return {
    lines: [phrase("cancelled")],
    rows: [[account.saves.length > 0 ? PANEL : START]],
    audience: isPrivate ? "private" : undefined,
  };
}

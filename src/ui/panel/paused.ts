import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { PANEL, sleepButton } from "../common/buttons.ts";
import { statusFooter } from "../common/status.ts";
import type { Screen } from "../screen.ts";

export function pausedScreen(game: Game): Screen {
  return { lines: [phrase("status.paused"), ...statusFooter(game)], rows: [[PANEL, sleepButton(game)]] };
}

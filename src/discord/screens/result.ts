import type { Game } from "../../services/game.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { homeRow, lastChanceButtons } from "./buttons.ts";
import { nextGoalButton } from "./guide.ts";
import { statusLines } from "./status.ts";

/** What an action did, then the status. At the last chance, its choice takes the place of the next steps. */
export function resultScreen(game: Game, nextSteps: readonly Optional<Button>[]): Screen {
  const lastChance = lastChanceButtons(game);
  return {
    tone: "good",
    lines: [...game.events, "", ...statusLines(game)],
    rows: lastChance.length > 0 ? [lastChance, homeRow(game)] : [nextSteps, [nextGoalButton(game), ...homeRow(game)]],
  };
}

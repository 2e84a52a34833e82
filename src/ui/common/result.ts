import { phrase } from "../../content/phrase.ts";
import { professionsOnOffer } from "../../services/farm/professions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { action } from "../action.ts";
import { nextGoalButton } from "../panel/guide.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { button, homeRow, lastChanceButtons } from "./buttons.ts";
import { statusLines } from "./status.ts";

/** A level that brings a choice of profession leads to it. */
function professionButton(game: Game): Optional<Button> {
  const mayChoose = game.events.some(({ key }) => key === "event.levelUp") && professionsOnOffer(game).length > 0;
  return mayChoose && button("🎓", phrase("skills.profession"), action("habilidades"), "success");
}

/** What an action did, then the status. At the last chance, its choice takes the place of the next steps. */
export function resultScreen(game: Game, nextSteps: readonly Optional<Button>[]): Screen {
  const lastChance = lastChanceButtons(game);
  return {
    tone: "good",
    lines: [...game.events, "", ...statusLines(game)],
    rows:
      lastChance.length > 0
        ? [lastChance, homeRow(game)]
        : [nextSteps, [professionButton(game), glance(game, nextGoalButton), ...homeRow(game)]],
  };
}

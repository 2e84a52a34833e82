import { phrase } from "../../content/phrase.ts";
import { professionsOnOffer } from "../../services/farm/professions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { action } from "../action.ts";
import { bedtimeGoalButton, nextGoalButton } from "../panel/guide.ts";
import { type Button, type Optional, present, type Screen } from "../screen.ts";
import {
  button,
  isLastChance,
  lastChanceButtons,
  MAX_BUTTONS_A_SCREEN,
  PANEL,
  pauseButton,
  sleepButton,
} from "./buttons.ts";
import { statusLines } from "./status.ts";

/** A level that brings a choice of profession leads to it. */
function professionButton(game: Game): Optional<Button> {
  const mayChoose = game.events.some(({ key }) => key === "event.levelUp") && professionsOnOffer(game).length > 0;
  return mayChoose && button("🎓", phrase("skills.profession"), action("habilidades"), "success");
}

interface Extras {
  /** The button that repeats the action. It always comes first, and is disabled at the last chance. */
  readonly again?: Button;
  /** A button that must stand apart from those that are tapped in rhythm. */
  readonly apart?: Optional<Button>;
}

function rowsOf(game: Game, nextSteps: readonly Optional<Button>[], { again, apart }: Extras): Optional<Button>[][] {
  const lastRow = [PANEL, pauseButton(game), glance(game, bedtimeGoalButton) || sleepButton(game)];
  if (isLastChance(game)) return [[again && { ...again, disabled: true }], lastChanceButtons(game), lastRow];
  const middleRow = present([professionButton(game) || glance(game, nextGoalButton), apart]);
  const room = MAX_BUTTONS_A_SCREEN - lastRow.length - middleRow.length;
  return [present([again, ...nextSteps]).slice(0, room), middleRow, lastRow];
}

/** What an action did, then the status. Give the likeliest next steps first, since only five are sure of a place. */
export function resultScreen(game: Game, nextSteps: readonly Optional<Button>[], extras: Extras = {}): Screen {
  return { tone: "good", lines: [...game.events, "", ...statusLines(game)], rows: rowsOf(game, nextSteps, extras) };
}

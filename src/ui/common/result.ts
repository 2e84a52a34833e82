import { type Param, phrase } from "../../content/phrase.ts";
import { professionsOnOffer } from "../../services/farm/professions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isLastChance } from "../../services/kernel/turn.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { action } from "../action.ts";
import { bedtimeGoalButton, nextGoalButton } from "../panel/guide.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import {
  button,
  CHOOSE_PROFESSION,
  lastChanceButtons,
  MAX_BUTTONS_A_SCREEN,
  PANEL,
  pauseButton,
  sleepButton,
} from "./buttons.ts";
import { statusFooter } from "./status.ts";
import type { SurpriseOffer } from "./surprises.ts";

/** A level that brings a choice of profession leads to it. */
function professionButton(game: Game): Optional<Button> {
  const mayChoose = game.events.some(({ key }) => key === "event.levelUp") && professionsOnOffer(game).length > 0;
  return mayChoose && CHOOSE_PROFESSION;
}

function visitorButton({ events }: Game): Optional<Button> {
  const hasCome = events.some(({ key }) => key === "event.visitorCame");
  return hasCome && button("👀", phrase("visitor.meet"), action("visitante"), "success");
}

interface ResultOptions {
  /** Told after what happened. */
  readonly remarks?: readonly Optional<Param>[];
  /** The button that repeats the action. It always comes first, and is disabled at the last chance. */
  readonly again?: Button;
  /** A button that must stand apart from those that are tapped in rhythm. */
  readonly apart?: Optional<Button>;
  /** Surprises that wait. Their buttons stand apart too. */
  readonly offers?: readonly SurpriseOffer[];
}

function rowsOf(game: Game, nextSteps: readonly Optional<Button>[], extras: ResultOptions): Optional<Button>[][] {
  const { again, apart, offers = [] } = extras;
  const lastRow = [PANEL, pauseButton(game), glance(game, bedtimeGoalButton) || sleepButton(game)];
  const offered = offers.map((offer) => offer.button);
  if (isLastChance(game)) {
    return [[again && { ...again, disabled: true }], [...offered, ...lastChanceButtons(game)], lastRow];
  }
  const lead = visitorButton(game) || professionButton(game) || glance(game, nextGoalButton);
  const middleRow = compact([...offered, lead, apart]);
  const room = MAX_BUTTONS_A_SCREEN - lastRow.length - middleRow.length;
  return [compact([again, ...nextSteps]).slice(0, room), middleRow, lastRow];
}

/** What an action did, then the status. Give the likeliest next steps first, since only five are sure of a place. */
export function resultScreen(game: Game, nextSteps: readonly Optional<Button>[], extras: ResultOptions = {}): Screen {
  const { remarks = [], offers = [] } = extras;
  return {
    tone: "good",
    lines: [...game.events, ...remarks, ...offers.map((offer) => offer.line), ...statusFooter(game)],
    rows: rowsOf(game, nextSteps, extras),
  };
}

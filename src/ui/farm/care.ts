import { phrase } from "../../content/phrase.ts";
import { fertilisersInHand, unfertilisedPlots } from "../../services/farm/care.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { walking } from "../action.ts";
import { FARM_VIEW } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";
import { fertiliseButton, untilHarvestButton, usualWork, waterButton } from "./chores.ts";

export function fertiliserSuggestions(game: Game): Suggestion[] {
  return fertilisersInHand(game).map((entry) => ({
    entry,
    note: phrase("care.note", { count: countOf(game, entry.id), percent: entry.fertilises ?? 0 }),
  }));
}

export function fertiliserPicker(game: Game, wantedPage?: number): Screen {
  return pickerScreen(game, {
    title: phrase("care.title", { plots: unfertilisedPlots(game).length }),
    prompt: phrase("care.prompt"),
    empty: phrase("care.empty"),
    suggestions: fertiliserSuggestions(game),
    reopen: walking("adubar"),
    option: "item",
    page: wantedPage,
  });
}

/** After any work on the field: what the field still needs, then the day's other work. */
export function tendedScreen(game: Game): Screen {
  const nextSteps = [waterButton(game), fertiliseButton(game), ...usualWork(game), FARM_VIEW];
  return resultScreen(game, nextSteps, { apart: untilHarvestButton(game) });
}

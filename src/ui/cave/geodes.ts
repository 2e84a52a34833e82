import { md, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { contentsOf, geodesHeld, hasRevealed, MOST_AT_ONCE } from "../../services/cave/geodes.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { planDonation } from "../../services/museum/donations.ts";
import { action, walking } from "../action.ts";
import { againButton, button, MINE } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { TO_MUSEUM } from "../museum/finds.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";

export const GEODES = button("🔮", phrase("geodes.shortcut"), action("geodos"));

function suggestionFor(game: Game, geode: Item): Suggestion {
  const contents = contentsOf(game, geode);
  const known = contents.filter(([item]) => hasRevealed(game, item)).length;
  return { entry: geode, note: phrase("geodes.note", { held: countOf(game, geode.id), known, all: contents.length }) };
}

export function geodePicker(game: Game, page: number | undefined): Screen {
  return pickerScreen(game, {
    title: md`🔮 ${phrase("geodes.shortcut")}`,
    prompt: phrase("geodes.prompt"),
    empty: phrase("geodes.empty"),
    intro: [phrase("geodes.intro")],
    suggestions: geodesHeld(game).map((geode) => suggestionFor(game, geode)),
    reopen: walking("geodos"),
    option: "item",
    page,
    buttons: [MINE],
  });
}

export function openedScreen(game: Game, item: Item): Screen {
  const vezes = Math.min(countOf(game, item.id), MOST_AT_ONCE);
  const several = button(undefined, phrase("button.times", { count: vezes }), action("geodos", { item, vezes }));
  const hasOthers = geodesHeld(game).some(({ id }) => id !== item.id);
  const toMuseum = planDonation(game).given.length > 0 && TO_MUSEUM;
  return resultScreen(game, [vezes > 1 && several, hasOthers && GEODES, toMuseum, MINE], {
    again: againButton(action("geodos", { item }), vezes > 0),
  });
}

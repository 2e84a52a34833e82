import { joined, type Param, phrase } from "../../content/phrase.ts";
import type { Recipe } from "../../content/world.ts";
import { batchesPossible, knownRecipes } from "../../services/bag/crafting.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { againButton, button } from "../common/buttons.ts";
import { materialNotes, useButton } from "../common/goods.ts";
import { putFirst } from "../common/lists.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";

/** A class, because V8 keeps an object with a getter of its own, and the game that it holds, until a full collection. */
class RecipeSuggestion implements Suggestion {
  readonly isPossible: boolean;

  constructor(
    readonly game: Game,
    readonly entry: Recipe,
  ) {
    this.isPossible = batchesPossible(game, entry) > 0;
  }

  /** Worked out only for the page that is shown. */
  get note(): Param {
    const { ingredients, machine } = this.entry;
    const materials = joined(", ", materialNotes(this.game, ingredients));
    const machineName = machine && this.game.world.items.require(machine).name;
    return dotted(this.isPossible ? joined(" ", ["✅", materials]) : materials, machineName);
  }
}

export function recipeSuggestions(game: Game): Suggestion[] {
  const known = knownRecipes(game).map((recipe) => new RecipeSuggestion(game, recipe));
  return putFirst(known, ({ isPossible }) => isPossible);
}

export function recipePicker(game: Game, wantedPage?: number): Screen {
  return pickerScreen(game, {
    title: phrase("crafting.title"),
    prompt: phrase("crafting.prompt"),
    empty: phrase("crafting.empty"),
    suggestions: recipeSuggestions(game),
    reopen: action("craftar"),
    option: "receita",
    page: wantedPage,
    notesBelow: true,
  });
}

export function craftedScreen(game: Game, receita: Recipe): Screen {
  const more = batchesPossible(game, receita);
  const nextSteps = [
    more > 1 && button(undefined, phrase("button.most", { count: more }), action("craftar", { receita, vezes: more })),
    !receita.machine && useButton(game, game.world.items.require(receita.id)),
    button("📋", phrase("button.somethingElse"), action("craftar")),
  ];
  return resultScreen(game, nextSteps, { again: againButton(action("craftar", { receita }), more > 0) });
}

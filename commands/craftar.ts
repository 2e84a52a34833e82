import { joined, type Param, phrase } from "../src/content/phrase.ts";
import type { Recipe } from "../src/content/world.ts";
import { batchesPossible, craft, knownRecipes } from "../src/services/bag/crafting.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf } from "../src/services/kernel/inventory.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { againButton, backTo, button } from "../src/ui/common/buttons.ts";
import { useButton } from "../src/ui/common/goods.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { dotted } from "../src/ui/common/status.ts";
import { hiddenNumber, inWorld, quantity, type Suggestion } from "../src/ui/options.ts";

const RECIPES_A_PAGE = 12;

function noteOn(game: Game, { ingredients, machine }: Recipe, possible: boolean): Param {
  const nameOf = (id: string): Param => game.world.items.require(id).name;
  const haveAndNeed = Object.entries(ingredients).map(([id, need]) =>
    phrase("crafting.ingredient", { item: nameOf(id), have: countOf(game, id), need }),
  );
  return dotted(
    joined(" ", [...(possible ? ["✅"] : []), joined(", ", haveAndNeed)]),
    ...(machine ? [nameOf(machine)] : []),
  );
}

function recipes(game: Game): Suggestion[] {
  return knownRecipes(game)
    .map((recipe) => ({ recipe, possible: batchesPossible(game, recipe) > 0 }))
    .sort((a, b) => Number(b.possible) - Number(a.possible))
    .map(({ recipe, possible }) => ({
      entry: recipe,
      // Worked out only for the page that is shown.
      get note(): Param {
        return noteOn(game, recipe, possible);
      },
    }));
}

export default defineCommand({
  name: "craftar",
  options: { receita: inWorld((world) => world.recipes, recipes), vezes: quantity, pagina: hiddenNumber },
  shortcut: { emoji: "🔨", label: phrase("crafting.shortcut"), action: action("craftar"), order: 20 },
  back: backTo(action("craftar")),
  play(game, { receita, vezes, pagina }) {
    if (!receita) {
      return pickerScreen(game, {
        title: phrase("crafting.title"),
        prompt: phrase("crafting.prompt"),
        empty: phrase("crafting.empty"),
        suggestions: recipes(game),
        reopen: action("craftar"),
        option: "receita",
        page: pagina,
        pageSize: RECIPES_A_PAGE,
        notesBelow: true,
      });
    }
    craft(game, receita, vezes ?? 1);
    const more = batchesPossible(game, receita);
    return resultScreen(game, [
      more > 0 && againButton(action("craftar", { receita })),
      more > 1 &&
        button(undefined, phrase("button.most", { count: more }), action("craftar", { receita, vezes: more })),
      !receita.machine && useButton(game, game.world.items.require(receita.id)),
      button("📋", phrase("button.somethingElse"), action("craftar")),
    ]);
  },
});

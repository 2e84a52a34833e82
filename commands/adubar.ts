import { phrase } from "../src/content/phrase.ts";
import { fertilise, fertilisersInHand, unfertilisedPlots } from "../src/services/farm/care.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf } from "../src/services/kernel/inventory.ts";
import { walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { FARM_VIEW } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { waterButton } from "../src/ui/farm/chores.ts";
import { hiddenNumber, inWorld, type Suggestion } from "../src/ui/options.ts";

function fertilisers(game: Game): Suggestion[] {
  return fertilisersInHand(game).map((entry) => ({
    entry,
    note: phrase("care.note", { count: countOf(game, entry.id), percent: entry.fertilises ?? 0 }),
  }));
}

export default defineCommand({
  name: "adubar",
  options: { item: inWorld((world) => world.items, fertilisers), pagina: hiddenNumber },
  play(game, { item, pagina }) {
    if (item) {
      fertilise(game, item);
      return resultScreen(game, [waterButton(game), FARM_VIEW]);
    }
    return pickerScreen(game, {
      title: phrase("care.title", { plots: unfertilisedPlots(game).length }),
      prompt: phrase("care.prompt"),
      empty: phrase("care.empty"),
      suggestions: fertilisers(game),
      reopen: walking("adubar"),
      option: "item",
      page: pagina,
    });
  },
});

import { phrase } from "../src/content/phrase.ts";
import { walking } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, inWorld, type Suggestion } from "../src/discord/options.ts";
import { FARM_VIEW } from "../src/discord/screens/buttons.ts";
import { waterButton } from "../src/discord/screens/chores.ts";
import { pickerScreen } from "../src/discord/screens/picker.ts";
import { resultScreen } from "../src/discord/screens/result.ts";
import { fertilise, fertilisersInHand, unfertilisedPlots } from "../src/services/farm/care.ts";
import { countOf } from "../src/services/farm/inventory.ts";
import type { Game } from "../src/services/game.ts";

function fertilisers(game: Game): Suggestion[] {
  return fertilisersInHand(game).map((entry) => ({
    entry,
    note: phrase("care.note", { count: countOf(game, entry.id), percent: entry.fertilises ?? 0 }),
  }));
}

export default defineCommand({
  name: "adubar",
  options: { item: inWorld((world) => world.items, fertilisers), pagina: carried },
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

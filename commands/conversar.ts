import { phrase } from "../src/content/phrase.ts";
import { action, walking } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, inWorld, type Suggestion } from "../src/discord/options.ts";
import { button } from "../src/discord/screens/buttons.ts";
import { pickerScreen } from "../src/discord/screens/picker.ts";
import { resultScreen } from "../src/discord/screens/result.ts";
import type { Game } from "../src/services/game.ts";
import { talk, villagersHere } from "../src/services/valley/talk.ts";

function villagers(game: Game): Suggestion[] {
  const here = villagersHere(game);
  return [...new Set([...here, ...game.world.villagers.all])].map((entry) => ({
    entry,
    note: here.includes(entry) ? phrase("talk.here") : game.world.sites.require(entry.at).name,
  }));
}

export default defineCommand({
  name: "conversar",
  options: { npc: inWorld((world) => world.villagers, villagers), pagina: carried },
  play(game, { npc, pagina }) {
    if (npc) {
      talk(game, npc);
      return resultScreen(game, [
        button("💬", phrase("talk.again"), action("conversar", { npc }), "primary"),
        button("📋", phrase("talk.somebodyElse"), action("conversar")),
      ]);
    }
    return pickerScreen(game, {
      title: phrase("talk.title"),
      prompt: phrase("talk.prompt"),
      empty: phrase("talk.empty"),
      suggestions: villagers(game),
      reopen: walking("conversar"),
      option: "npc",
      page: pagina,
    });
  },
});

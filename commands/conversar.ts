import { phrase } from "../src/content/phrase.ts";
import { action, walking } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, inWorld } from "../src/discord/options.ts";
import { button } from "../src/discord/screens/buttons.ts";
import { pickerScreen } from "../src/discord/screens/picker.ts";
import { meetingScreen, villagerSuggestions } from "../src/discord/screens/villagers.ts";
import { talk } from "../src/services/valley/talk.ts";

export default defineCommand({
  name: "conversar",
  options: { npc: inWorld((world) => world.villagers, villagerSuggestions), pagina: carried },
  play(game, { npc, pagina }) {
    if (npc) {
      talk(game, npc);
      return meetingScreen(game, npc, [
        button("💬", phrase("talk.again"), action("conversar", { npc }), "primary"),
        button("📋", phrase("talk.somebodyElse"), action("conversar")),
      ]);
    }
    return pickerScreen(game, {
      title: phrase("talk.title"),
      prompt: phrase("talk.prompt"),
      empty: phrase("talk.empty"),
      suggestions: villagerSuggestions(game),
      reopen: walking("conversar"),
      option: "npc",
      page: pagina,
    });
  },
});

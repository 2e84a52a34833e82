import { phrase } from "../src/content/phrase.ts";
import { talk } from "../src/services/valley/talk.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";
import { meetingScreen, usualMood, villagerSuggestions } from "../src/ui/village/villagers.ts";

export default defineCommand({
  name: "conversar",
  options: { npc: inWorld((world) => world.villagers, villagerSuggestions), pagina: hiddenNumber },
  play(game, { npc, pagina }) {
    if (npc) {
      talk(game, npc);
      return meetingScreen(game, npc, usualMood(game, npc), [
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

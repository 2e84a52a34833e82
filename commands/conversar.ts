import { talk } from "../src/services/valley/talk.ts";
import { defineCommand } from "../src/ui/command.ts";
import { TALK } from "../src/ui/common/buttons.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";
import { chatScreen, talkPicker } from "../src/ui/village/talk.ts";
import { villagerSuggestions } from "../src/ui/village/villagers.ts";

export default defineCommand({
  name: "conversar",
  shortcut: { ...TALK, order: 7 },
  options: { npc: inWorld((world) => world.villagers, villagerSuggestions), pagina: hiddenNumber },
  play: (game, { npc, pagina }) => (npc ? chatScreen(game, npc, talk(game, npc)) : talkPicker(game, pagina)),
});

import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { farmScreen, ownFarmScreen } from "../src/ui/farm/farm.ts";

export default defineCommand({
  name: "fazenda",
  shortcut: { emoji: "🌾", label: phrase("button.farm"), action: action("fazenda"), order: 10 },
  play(game) {
    return ownFarmScreen(game);
  },
});

export const show = defineAction({
  name: "mostrar",
  play: (game) => ({ ...farmScreen(game), audience: "channel" }),
});

import { phrase } from "../src/content/phrase.ts";
import { CABIN } from "../src/content/vocabulary.ts";
import { travel } from "../src/services/kernel/travel.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { mapPicture } from "../src/ui/common/scenes.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";
import { destinations, panelScreen } from "../src/ui/panel/panel.ts";

export default defineCommand({
  name: "ir",
  options: { destino: inWorld((world) => world.sites, destinations), pagina: hiddenNumber },
  shortcut: { emoji: "🗺️", label: phrase("map.shortcut"), action: action("ir"), order: 40 },
  play(game, { destino, pagina }) {
    if (destino) {
      travel(game, destino);
      return panelScreen(game, { askToSleep: destino.id === CABIN });
    }
    const picker = pickerScreen(game, {
      title: phrase("map.title", { world: game.world }),
      prompt: phrase("panel.goTo"),
      empty: phrase("map.nowhere"),
      suggestions: destinations(game),
      reopen: action("ir"),
      option: "destino",
      page: pagina,
    });
    return { ...picker, picture: mapPicture(game) };
  },
});

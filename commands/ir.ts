import { phrase } from "../src/content/phrase.ts";
import { CABIN } from "../src/content/vocabulary.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, inWorld } from "../src/discord/options.ts";
import { destinations, panelScreen } from "../src/discord/screens/panel.ts";
import { pickerScreen } from "../src/discord/screens/picker.ts";
import { mapPicture } from "../src/discord/screens/scenes.ts";
import { travel } from "../src/services/farm/travel.ts";

export default defineCommand({
  name: "ir",
  options: { destino: inWorld((world) => world.sites, destinations), pagina: carried },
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

import { CABIN } from "../src/content/vocabulary.ts";
import { travel } from "../src/services/kernel/travel.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import { destinations, mapScreen } from "../src/ui/panel/travel.ts";

export default defineCommand({
  name: "ir",
  options: { destino: inWorld("sites", destinations), pagina: hiddenNumber },
  play(game, { destino, pagina }) {
    if (!destino) return mapScreen(game, pagina);
    travel(game, destino);
    return panelScreen(game, { askToSleep: destino.id === CABIN });
  },
});

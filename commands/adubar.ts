import { fertilise } from "../src/services/farm/care.ts";
import { defineCommand } from "../src/ui/command.ts";
import { fertiliserPicker, fertiliserSuggestions, tendedScreen } from "../src/ui/farm/care.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";

export default defineCommand({
  name: "adubar",
  options: { item: inWorld("items", fertiliserSuggestions), pagina: hiddenNumber },
  play(game, { item, pagina }) {
    if (!item) return fertiliserPicker(game, pagina);
    fertilise(game, item);
    return tendedScreen(game);
  },
});

import { phrase } from "../src/content/phrase.ts";
import { buyAnimal } from "../src/services/farm/animals.ts";
import { perk } from "../src/services/kernel/perks.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo } from "../src/ui/common/buttons.ts";
import { animalsForSale, animalsScreen } from "../src/ui/farm/animals.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";

export default defineCommand({
  name: "animais",
  options: { animal: inWorld((world) => world.animals, animalsForSale), pagina: hiddenNumber },
  shortcut: {
    emoji: "🐔",
    label: phrase("animals.title"),
    action: action("animais"),
    order: 24,
    shown: (game) => perk(game, "coop") + perk(game, "barn") > 0,
  },
  back: backTo(action("animais")),
  play(game, { animal, pagina }) {
    if (animal) buyAnimal(game, animal);
    return animalsScreen(game, pagina);
  },
});

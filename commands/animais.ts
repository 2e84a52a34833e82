import { phrase } from "../src/content/phrase.ts";
import { buyAnimal } from "../src/services/farm/animals.ts";
import { hasCompany } from "../src/services/home/company.ts";
import { strays } from "../src/services/home/pets.ts";
import { perk } from "../src/services/kernel/perks.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo } from "../src/ui/common/buttons.ts";
import { animalsForSale, animalsScreen } from "../src/ui/farm/animals.ts";
import { companyScreen, straysScreen } from "../src/ui/home/company.ts";
import { flag, hidden, hiddenNumber, inWorld } from "../src/ui/options.ts";

export default defineCommand({
  name: "animais",
  options: { animal: inWorld("animals", animalsForSale), pagina: hiddenNumber, loja: hidden(flag) },
  shortcut: {
    emoji: "🐔",
    label: phrase("animals.title"),
    action: action("animais"),
    order: 24,
    shown: (game) => perk(game, "coop") + perk(game, "barn") > 0 || hasCompany(game),
  },
  back: backTo(action("animais")),
  play(game, { animal, pagina, loja }) {
    if (animal) buyAnimal(game, animal);
    if (animal || loja || pagina !== undefined || !hasCompany(game)) return animalsScreen(game, pagina);
    return strays(game).length > 0 ? straysScreen(game) : companyScreen(game);
  },
});

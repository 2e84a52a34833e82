import { phrase } from "../src/content/phrase.ts";
import { buyAnimal } from "../src/services/farm/animals.ts";
import { hasCompany, knowsOfAnimals } from "../src/services/home/company.ts";
import { strays } from "../src/services/home/pets.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo } from "../src/ui/common/buttons.ts";
import { animalSuggestions, animalsScreen } from "../src/ui/farm/animals.ts";
import { companyScreen, straysScreen } from "../src/ui/home/company.ts";
import { flag, hidden, hiddenNumber, inWorld } from "../src/ui/options.ts";

export default defineCommand({
  name: "animais",
  options: { animal: inWorld("animals", animalSuggestions), pagina: hiddenNumber, loja: hidden(flag) },
  shortcut: {
    emoji: "🐔",
    label: phrase("animals.title"),
    action: action("animais"),
    order: 24,
    shown: knowsOfAnimals,
  },
  back: backTo(action("animais")),
  play(game, { animal, pagina, loja }) {
    if (animal) buyAnimal(game, animal);
    if (animal || loja || pagina !== undefined || !hasCompany(game)) return animalsScreen(game, pagina);
    return strays(game).length > 0 ? straysScreen(game) : companyScreen(game);
  },
});

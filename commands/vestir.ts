import { phrase } from "../src/content/phrase.ts";
import { CLOTHING_SLOTS } from "../src/content/vocabulary.ts";
import { hasClothes, takeOff, wear } from "../src/services/bag/wardrobe.ts";
import { action } from "../src/ui/action.ts";
import { clothesSuggestions, wardrobeScreen } from "../src/ui/bag/wardrobe.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hidden, hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";

export default defineCommand({
  name: "vestir",
  options: {
    item: inWorld("items", clothesSuggestions),
    tirar: hidden(keyword(CLOTHING_SLOTS, (slot) => `wardrobe.slot.${slot}`)),
    pagina: hiddenNumber,
  },
  shortcut: {
    emoji: "👒",
    label: phrase("wardrobe.shortcut"),
    action: action("vestir"),
    order: 26,
    shown: hasClothes,
  },
  play(game, { item, tirar, pagina }) {
    if (item) wear(game, item);
    if (tirar) takeOff(game, tirar.id);
    return wardrobeScreen(game, pagina);
  },
});

import { craft } from "../src/services/bag/crafting.ts";
import { craftedScreen, recipePicker, recipeSuggestions } from "../src/ui/bag/crafting.ts";
import { defineCommand } from "../src/ui/command.ts";
import { CRAFT } from "../src/ui/common/buttons.ts";
import { hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";

export default defineCommand({
  name: "craftar",
  options: { receita: inWorld("recipes", recipeSuggestions), vezes: quantity, pagina: hiddenNumber },
  shortcut: { ...CRAFT, order: 20 },
  back: CRAFT,
  play(game, { receita, vezes, pagina }) {
    if (!receita) return recipePicker(game, pagina);
    craft(game, receita, vezes ?? 1);
    return craftedScreen(game, receita);
  },
});

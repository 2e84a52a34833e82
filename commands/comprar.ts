import { requirePlace } from "../src/services/kernel/travel.ts";
import { placesOfKind } from "../src/services/kernel/whereabouts.ts";
import { buy, requireWare, waresAt } from "../src/services/shop/shop.ts";
import { defineCommand } from "../src/ui/command.ts";
import { BUY } from "../src/ui/common/buttons.ts";
import { flag, hidden, hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";
import { boughtScreen, stockScreen, wareScreen, wareSuggestions } from "../src/ui/shop/buying.ts";

export default defineCommand({
  name: "comprar",
  shortcut: { ...BUY, order: 6 },
  options: {
    item: inWorld("items", (game) => wareSuggestions(game, waresAt(game, ...placesOfKind(game, "shop")))),
    quantidade: quantity,
    ver: hidden(inWorld("items")),
    comida: hidden(flag),
    pagina: hiddenNumber,
  },
  back: BUY,
  play(game, { item, quantidade = 1, ver, comida = false, pagina }) {
    if (!item && ver) return wareScreen(game, requireWare(game, ver));
    if (!item) return stockScreen(game, requirePlace(game, "shop"), pagina, comida);
    buy(game, item, quantidade);
    return boughtScreen(game, item, quantidade);
  },
});

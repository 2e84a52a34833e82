import { setLock } from "../src/services/bag/locks.ts";
import { requirePlace } from "../src/services/kernel/travel.ts";
import { sellProduce } from "../src/services/shop/produce.ts";
import { sellUnlessPriceFell } from "../src/services/shop/shop.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { SELL_ONE, SELL_PRODUCE } from "../src/ui/common/buttons.ts";
import { flag, hidden, hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";
import {
  produceScreen,
  saleAmountScreen,
  salePicker,
  saleSuggestions,
  soldProduceScreen,
  soldScreen,
} from "../src/ui/shop/selling.ts";

export default defineCommand({
  name: "vender",
  options: {
    item: inWorld("items", saleSuggestions),
    quantidade: quantity,
    ver: hidden(inWorld("items")),
    pagina: hiddenNumber,
    ouro: hiddenNumber,
  },
  back: SELL_ONE,
  play(game, { item, quantidade = 1, ver, pagina, ouro }) {
    if (item) {
      const isSold = sellUnlessPriceFell(game, item, quantidade, ouro);
      return isSold ? soldScreen(game, item, quantidade) : saleAmountScreen(game, item, { hasFallen: true });
    }
    if (ver) return saleAmountScreen(game, ver);
    requirePlace(game, "shop");
    return salePicker(game, pagina);
  },
});

export const allProduce = defineAction({
  name: "vender-tudo",
  options: { ouro: hiddenNumber, item: inWorld("items"), travar: flag, pagina: hiddenNumber },
  shortcut: { ...SELL_PRODUCE, order: 6 },
  whenStale: produceScreen,
  play(game, { ouro, item, travar, pagina }) {
    if (ouro !== undefined) {
      sellProduce(game, ouro);
      return soldProduceScreen(game);
    }
    if (item) setLock(game, item, travar === true);
    return produceScreen(game, pagina);
  },
});

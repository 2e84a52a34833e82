import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { buyFromPedlar, requireOnCart, requirePedlarsRound } from "../src/services/shop/pedlar.ts";
import { defineAction } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, quantity, required } from "../src/ui/options.ts";
import { cartWareScreen, PEDLAR, pedlarScreen } from "../src/ui/shop/pedlar.ts";

const good = inWorld("items");

export default defineAction({
  name: "mascate",
  options: { item: good },
  back: PEDLAR,
  play: (game, { item }) =>
    item ? cartWareScreen(game, requireOnCart(game, item)) : pedlarScreen(game, requirePedlarsRound(game)),
});

export const buy = defineAction({
  name: "mascate-comprar",
  options: { item: required(good), quantidade: required(quantity), dia: hiddenNumber },
  back: PEDLAR,
  play(game, { item, quantidade, dia }) {
    requireCurrent(dia, game.save.day);
    buyFromPedlar(game, item, quantidade);
    return pedlarScreen(game, requirePedlarsRound(game));
  },
});

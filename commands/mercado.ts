import type { Item } from "../src/content/world.ts";
import { buyAtOnce, offersOf, pricesOf, waresOf } from "../src/play/queries/market.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { refuse, requireCurrent } from "../src/services/kernel/refusal.ts";
import { isTradingOpen, requireServer, requireSomebodyElse, requireTrading } from "../src/services/together/company.ts";
import {
  knowsOfMarket,
  type ListingKey,
  listGoods,
  MAX_LOT,
  MAX_UNIT_PRICE,
  nextListingNumber,
  requireListable,
  withdrawListing,
} from "../src/services/together/market.ts";
import { confirmPurchase, obviousListing, offeredListing, offerPurchase } from "../src/services/together/purchases.ts";
import { requireTradable } from "../src/services/together/tradable.ts";
import type { Call } from "../src/ui/call.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { hiddenNumber, integer, inWorld, required, user } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";
import { MARKET, tradableGoods, tradableItems } from "../src/ui/together/goods.ts";
import {
  goodsToListScreen,
  lotSizeScreen,
  marketScreen,
  offersScreen,
  ownListingsScreen,
  priceForm,
  priceScreen,
  purchaseScreen,
  waresPage,
} from "../src/ui/together/market.ts";

const lotSize = integer(1, MAX_LOT);
const unitPrice = integer(1, MAX_UNIT_PRICE);

/** Asks for whatever is still missing, and lists the goods once nothing is. */
function sellStep(game: Game, item: Item, count: number | undefined, price: number | undefined): Screen {
  requireListable(game, item, count ?? 1);
  if (price === undefined) return count === undefined ? lotSizeScreen(game, item) : priceScreen(game, item, count);
  listGoods(game, item, count ?? 1, price);
  return ownListingsScreen(game);
}

function showListing(call: Call, key: ListingKey, wanted?: number): Promise<Screen> {
  return call.together([key.userId], (mine, theirs) => {
    const game = requireGame(mine);
    return purchaseScreen(game, offerPurchase(game, theirs, key), wanted);
  });
}

/** With a top price it buys at once; otherwise it asks first. */
async function buyStep(call: Call, game: Game, item: Item, count?: number, topPrice?: number): Promise<Screen> {
  requireTrading(game);
  requireTradable(item);
  if (topPrice !== undefined) {
    const order = { item, count: count ?? 1, topPrice };
    const buyer = await buyAtOnce(call, game, order);
    return resultScreen(buyer, [MARKET]);
  }
  const offers = await offersOf(call.bot.play, game, item);
  const obvious = obviousListing(offers, count);
  return obvious ? showListing(call, obvious, count) : offersScreen(game, item, offers);
}

export default defineCommand({
  name: "mercado",
  options: {
    comprar: inWorld("items", tradableItems),
    vender: inWorld("items", tradableGoods),
    quantidade: lotSize,
    preco: unitPrice,
    pagina: hiddenNumber,
  },
  shortcut: {
    ...MARKET,
    order: 70,
    shown: knowsOfMarket,
  },
  needsSave: true,
  async run(call, { comprar, vender, quantidade, preco, pagina }) {
    const game = requireGame(await call.peek());
    requireServer(game);
    if (comprar && vender) refuse("buyOrSell");
    if (vender) return call.play((seller) => sellStep(seller, vender, quantidade, preco));
    if (comprar) return buyStep(call, game, comprar, quantidade, preco);
    if (!isTradingOpen(game)) return ownListingsScreen(game);
    const page = waresPage(await waresOf(call.bot.play, game), pagina);
    return marketScreen(game, page, await pricesOf(call.bot.play, game, page.shown));
  },
});

export const viewing = defineAction({
  name: "anuncio",
  options: { de: required(user), id: required(hiddenNumber), n: required(hiddenNumber) },
  needsSave: true,
  back: MARKET,
  run(call, { de, id, n }) {
    requireSomebodyElse(call.player, de);
    return showListing(call, { userId: de, saveId: id, number: n });
  },
});

export const buying = defineAction({
  name: "anuncio-comprar",
  guarded: true,
  options: { oferta: required(hiddenNumber), quantidade: required(lotSize) },
  needsSave: true,
  back: MARKET,
  async run(call, { oferta, quantidade }) {
    const { userId } = offeredListing(await call.peek(), oferta);
    return call.together([userId], (mine, theirs) => {
      const game = requireGame(mine);
      confirmPurchase(game, theirs, oferta, quantidade);
      return resultScreen(game, [MARKET]);
    });
  },
});

// Quantity, price and listing number have one letter each, to leave a button room for the longest item id.
export const listing = defineAction({
  name: "anunciar",
  options: { item: inWorld("items"), q: lotSize, p: unitPrice, n: hiddenNumber, pagina: hiddenNumber },
  whenStale: ownListingsScreen,
  back: MARKET,
  play(game, { item, q, p, n, pagina }) {
    requireTrading(game);
    requireCurrent(n, nextListingNumber(game));
    if (!item) return goodsToListScreen(game, pagina);
    if (n === undefined || p !== undefined) return sellStep(game, item, q, p);
    return priceForm(item, q, n);
  },
});

export const own = defineAction({
  name: "anuncios",
  options: { retirar: hiddenNumber },
  back: MARKET,
  play(game, { retirar }) {
    if (retirar !== undefined) withdrawListing(game, retirar);
    return ownListingsScreen(game);
  },
});

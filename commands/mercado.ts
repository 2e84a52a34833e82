import { phrase } from "../src/content/phrase.ts";
import type { Item } from "../src/content/world.ts";
import { buyAtOnce, offersOf, pricesOf, waresOf } from "../src/play/queries/market.ts";
import { openOffer, readOffer, takeOffer } from "../src/services/account/offers.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { requireGoods } from "../src/services/kernel/inventory.ts";
import { refuse, requireCurrent } from "../src/services/kernel/refusal.ts";
import {
  hasSettledIn,
  isTradingOpen,
  requireServer,
  requireSomebodyElse,
  requireTrading,
} from "../src/services/together/company.ts";
import {
  buyListed,
  type ListingKey,
  listGoods,
  MAX_LOT,
  MAX_UNIT_PRICE,
  nextListingNumber,
  requireListable,
  requireListing,
  withdrawListing,
} from "../src/services/together/market.ts";
import { requireTradable } from "../src/services/together/tradable.ts";
import { action } from "../src/ui/action.ts";
import type { Call } from "../src/ui/call.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { numberForm } from "../src/ui/common/number-form.ts";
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
  priceScreen,
  purchaseScreen,
  waresPage,
} from "../src/ui/together/market.ts";

const PURCHASE = "purchase";
const lotSize = integer(1, MAX_LOT);
const unitPrice = integer(1, MAX_UNIT_PRICE);

/** Asks for whatever is still missing, and lists the goods once nothing is. */
function sellStep(game: Game, item: Item, count: number | undefined, price: number | undefined): Screen {
  requireListable(game, item);
  requireGoods(game, { items: { [item.id]: count ?? 1 } });
  if (price === undefined) return count === undefined ? lotSizeScreen(game, item) : priceScreen(game, item, count);
  listGoods(game, item, count ?? 1, price);
  return ownListingsScreen(game);
}

function showListing(call: Call, key: ListingKey, wanted?: number): Promise<Screen> {
  return call.together([key.userId], (mine, theirs) => {
    const game = requireGame(mine);
    const found = requireListing(game, theirs, key);
    return purchaseScreen(game, { ...found, wanted, offer: openOffer(game, PURCHASE, JSON.stringify(key)) });
  });
}

/** With a top price it buys at once; otherwise it asks first. */
async function buyStep(call: Call, game: Game, item: Item, count?: number, topPrice?: number): Promise<Screen> {
  requireTrading(game);
  requireTradable(item);
  if (topPrice !== undefined) {
    const order = { item, count: count ?? 1, topPrice };
    const buyer = await buyAtOnce(call.bot.play, game, order, (sellers, rule) => call.together(sellers, rule));
    return resultScreen(buyer, [MARKET]);
  }
  const offers = await offersOf(call.bot.play, game, item);
  const enough = offers.find((offer) => offer.count >= (count ?? 1));
  const only = count === undefined ? offers.length === 1 && offers[0] : enough;
  if (!only) return offersScreen(game, item, offers);
  const { userId, saveId, number } = only;
  return showListing(call, { userId, saveId, number }, count);
}

export default defineCommand({
  name: "mercado",
  options: {
    comprar: inWorld((world) => world.items, tradableItems),
    vender: inWorld((world) => world.items, tradableGoods),
    quantidade: lotSize,
    preco: unitPrice,
    pagina: hiddenNumber,
  },
  shortcut: {
    ...MARKET,
    order: 70,
    shown: (game) => game.save.listings.size > 0 || (hasSettledIn(game) && isTradingOpen(game)),
  },
  needsSave: true,
  async run(call, { comprar, vender, quantidade, preco, pagina }) {
    const game = requireGame(await call.bot.play.peek(call.player));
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
  options: { oferta: required(hiddenNumber), quantidade: required(lotSize) },
  needsSave: true,
  back: MARKET,
  async run(call, { oferta, quantidade }) {
    const key: ListingKey = JSON.parse(readOffer(await call.bot.play.peek(call.player), PURCHASE, oferta));
    return call.together([key.userId], (mine, theirs) => {
      takeOffer(mine, PURCHASE, oferta);
      const game = requireGame(mine);
      buyListed(game, theirs, key, quantidade);
      return resultScreen(game, [MARKET]);
    });
  },
});

// Quantity, price and listing number have one letter each, to leave a button room for the longest item id.
export const listing = defineAction({
  name: "anunciar",
  options: { item: inWorld((world) => world.items), q: lotSize, p: unitPrice, n: hiddenNumber, pagina: hiddenNumber },
  present: ownListingsScreen,
  back: MARKET,
  play(game, { item, q, p, n, pagina }) {
    requireTrading(game);
    requireCurrent(n, nextListingNumber(game));
    if (!item) return goodsToListScreen(game, pagina);
    if (n === undefined || p !== undefined) return sellStep(game, item, q, p);
    return numberForm(phrase("market.sell"), phrase("market.priceLabel"), action("anunciar", { item, q, n }), "p");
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

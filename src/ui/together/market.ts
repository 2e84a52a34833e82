import { AFAR_BONUS } from "../../content/goods-from-afar.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { heldItem, type Item, isFromAfar } from "../../content/world.ts";
import type { ListingRow } from "../../play/queries/market.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, stack } from "../../services/kernel/inventory.ts";
import type { Listing } from "../../services/kernel/save.ts";
import { isTradingOpen } from "../../services/together/company.ts";
import { MAX_LISTINGS, MAX_LOT, nextListingNumber, suggestedPrices } from "../../services/together/market.ts";
import { partnerWorld } from "../../services/together/one-market.ts";
import { mostPurchasable, type Purchase } from "../../services/together/purchases.ts";
import { type Action, action } from "../action.ts";
import { amountButtons } from "../common/amounts.ts";
import { backTo, button, homeRow } from "../common/buttons.ts";
import { numberForm } from "../common/number-form.ts";
import { type Page, pageOf } from "../common/paging.ts";
import { pickerScreen } from "../common/picker.ts";
import { statusFooter } from "../common/status.ts";
import type { Form, Optional, Screen } from "../screen.ts";
import { MARKET, TRADE, tradableGoods } from "./goods.ts";

const WARES_A_PAGE = 8;

const SELL = button("🏷️", phrase("market.sell"), action("anunciar"), "primary");
const MINE = action("anuncios");

function lot(game: Game, { item, count, unitPrice }: Listing): Param {
  return phrase("market.lot", { goods: stack(game, item, count), gold: unitPrice });
}

export function waresPage(wares: readonly string[], wanted: number | undefined): Page<string> {
  return pageOf(wares, WARES_A_PAGE, wanted, MARKET.action);
}

function wareNote({ world }: Game, item: Item, gold: number): Param {
  return isFromAfar(world, item.id)
    ? phrase("afar.ware", { gold, worth: item.price ?? 0 })
    : phrase("market.from", { gold });
}

/** Tells a seller that the other world's shops pay more, and so that its players may. */
function worthElsewhere(game: Game, { id, price = 0 }: Item): Optional<Param> {
  const world = partnerWorld(game);
  const gold = world?.items.get(id)?.price ?? 0;
  return world && gold > price && phrase("afar.worth", { world, gold });
}

/** `prices` are those of the page's wares. */
export function marketScreen(game: Game, page: Page<string>, prices: ReadonlyMap<string, number>): Screen {
  const { world, save } = game;
  const partner = partnerWorld(game);
  const screen = pickerScreen(game, {
    title: phrase("market.title", { world: partner ? md`${world} + ${partner}` : world }),
    prompt: phrase("market.prompt"),
    empty: phrase(save.listings.size > 0 ? "market.onlyMine" : "market.empty"),
    suggestions: page.shown.flatMap((id) => {
      const gold = prices.get(id);
      const entry = heldItem(world, id);
      return gold === undefined ? [] : { entry, note: wareNote(game, entry, gold) };
    }),
    reopen: MARKET.action,
    option: "comprar",
    pageButtons: page.buttons,
    buttons: [SELL, save.listings.size > 0 && button("📦", phrase("market.mine"), MINE), TRADE],
  });
  const hint = partner && md`-# ${phrase("afar.hint", { percent: AFAR_BONUS })}`;
  return { ...screen, lines: [hint, ...screen.lines] };
}

export function offersScreen(game: Game, item: Item, offers: readonly ListingRow[]): Screen {
  const lotOf = (offer: ListingRow): Param => lot(game, { ...offer, item: item.id });
  return {
    title: item,
    lines: [
      ...offers.map((offer) => md`${lotOf(offer)} · ${offer.name}`),
      offers.length === 0 && phrase("market.noOffers"),
      md`-# ${phrase("market.held", { gold: item.price ?? 0, count: countOf(game, item.id) })}`,
      ...statusFooter(game),
    ],
    rows: [
      {
        placeholder: phrase("market.offerPrompt"),
        choices: offers.map((offer) => ({
          emoji: item.emoji,
          label: lotOf(offer),
          note: offer.name,
          action: action("anuncio", { de: offer.userId, id: offer.saveId, n: offer.number }),
        })),
      },
      homeRow(game, MARKET.action),
    ],
  };
}

/** `wanted` is the amount that the buyer typed, if any. */
export function purchaseScreen(game: Game, { seller, listing, offer }: Purchase, wanted?: number): Screen {
  const { item, count, unitPrice } = listing;
  // Always offer one, so that a buyer who cannot pay is told why.
  const most = Math.max(1, mostPurchasable(game, listing));
  const buy = (quantidade: number): Action => action("anuncio-comprar", { oferta: offer, quantidade });
  const exactly = wanted && Math.min(wanted, count);
  const buyButtons = exactly
    ? [button("🪙", phrase("market.buy", { count: exactly, gold: exactly * unitPrice }), buy(exactly), "success")]
    : amountButtons(most, buy);
  return {
    title: heldItem(game.world, item),
    lines: [phrase("market.howManyToBuy", { name: seller.save.name, lot: lot(game, listing) }), ...statusFooter(game)],
    rows: [[backTo(MARKET.action), ...buyButtons]],
  };
}

export function ownListingsScreen(game: Game): Screen {
  const listings = [...game.save.listings];
  const isOpen = isTradingOpen(game);
  return {
    title: phrase("market.mineTitle", { count: listings.length, max: MAX_LISTINGS }),
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      !isOpen && phrase("refusal.tradingOff"),
      ...listings.map(([, listing]) => lot(game, listing)),
      listings.length === 0 && phrase("market.noneOfMine"),
      ...statusFooter(game),
    ],
    rows: [
      {
        placeholder: phrase("market.withdrawPrompt"),
        choices: listings.map(([retirar, listing]) => ({
          emoji: "↩️",
          label: lot(game, listing),
          action: action("anuncios", { retirar }),
        })),
      },
      isOpen && [SELL],
      homeRow(game, isOpen ? MARKET.action : undefined),
    ],
  };
}

export function goodsToListScreen(game: Game, page: number | undefined): Screen {
  return pickerScreen(game, {
    title: phrase("market.sell"),
    prompt: phrase("market.sellPrompt"),
    empty: phrase("market.nothingToSell"),
    suggestions: tradableGoods(game),
    reopen: SELL.action,
    option: "item",
    page,
    pageSize: WARES_A_PAGE,
    parent: MARKET.action,
  });
}

export function lotSizeScreen(game: Game, item: Item): Screen {
  const held = countOf(game, item.id);
  return {
    title: item,
    lines: [phrase("market.held", { gold: item.price ?? 0, count: held }), phrase("market.howManyToList")],
    rows: [amountButtons(Math.min(held, MAX_LOT), (q) => action("anunciar", { item, q })), homeRow(game, SELL.action)],
  };
}

export function priceScreen(game: Game, item: Item, q: number): Screen {
  const gold = item.price ?? 0;
  const n = nextListingNumber(game);
  const prices = suggestedPrices(item);
  return {
    title: stack(game, item.id, q),
    lines: [phrase("market.whatPrice", { gold }), worthElsewhere(game, item)],
    rows: [
      [
        ...prices.map((p) => button("🪙", p, action("anunciar", { item, q, p, n }), "primary")),
        button("✏️", phrase("market.otherPrice"), action("anunciar", { item, q, n })),
      ],
      homeRow(game, action("anunciar", { item })),
    ],
  };
}

export function priceForm(item: Item, q: number | undefined, n: number): Form {
  return numberForm(phrase("market.sell"), phrase("market.priceLabel"), action("anunciar", { item, q, n }), "p");
}

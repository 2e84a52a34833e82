import { joined, md, type Param, phrase } from "../src/content/phrase.ts";
import type { Item } from "../src/content/world.ts";
import { isLocked, setLock } from "../src/services/bag/locks.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf, heldItems, stack } from "../src/services/kernel/inventory.ts";
import { requirePlace } from "../src/services/kernel/travel.ts";
import { planProduceSale, sellProduce } from "../src/services/shop/produce.ts";
import { salePrice, sell } from "../src/services/shop/shop.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { amountButtons } from "../src/ui/common/amounts.ts";
import { againButton, backTo, button, homeRow } from "../src/ui/common/buttons.ts";
import { pageOf } from "../src/ui/common/paging.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { statusLines } from "../src/ui/common/status.ts";
import { replantButton, SELL_PRODUCE } from "../src/ui/farm/chores.ts";
import { flag, hidden, hiddenNumber, inWorld, quantity, type Suggestion } from "../src/ui/options.ts";
import type { Choice, Screen } from "../src/ui/screen.ts";

const LOTS_A_PAGE = 15;
const MAX_NAMED = 6;

const SELL_ONE = button("🪙", phrase("shop.sellOne"), walking("vender"));
const BUY = button("🛒", phrase("shop.buy"), walking("comprar"));

function noteOn(game: Game, item: Item): ReturnType<typeof phrase> {
  return phrase("selling.note", { gold: salePrice(game, item) ?? 0, count: countOf(game, item.id) });
}

function goods(game: Game): Suggestion[] {
  return heldItems(game)
    .filter((item) => salePrice(game, item) !== undefined)
    .sort((a, b) => (b.price ?? 0) - (a.price ?? 0))
    .map((entry) => ({ entry, note: noteOn(game, entry) }));
}

function amountScreen(game: Game, item: Item): Screen {
  return {
    title: item,
    lines: [noteOn(game, item), phrase("selling.howMany"), "", ...statusLines(game)],
    rows: [
      amountButtons(countOf(game, item.id), (quantidade) => walking("vender", { item, quantidade })),
      [backTo(walking("vender")), ...homeRow(game)],
    ],
  };
}

export default defineCommand({
  name: "vender",
  options: {
    item: inWorld((world) => world.items, goods),
    quantidade: quantity,
    ver: hidden(inWorld((world) => world.items)),
    pagina: hiddenNumber,
  },
  back: SELL_ONE,
  play(game, { item, quantidade, ver, pagina }) {
    if (item) {
      sell(game, item, quantidade ?? 1);
      const canRepeat = countOf(game, item.id) >= (quantidade ?? 1);
      return resultScreen(game, [canRepeat && againButton(action("vender", { item, quantidade })), SELL_ONE, BUY]);
    }
    if (ver) return amountScreen(game, ver);
    requirePlace(game, "shop");
    return pickerScreen(game, {
      title: phrase("selling.title"),
      prompt: phrase("selling.prompt"),
      empty: phrase("selling.empty"),
      suggestions: goods(game),
      reopen: action("vender"),
      option: "ver",
      page: pagina,
      buttons: [SELL_PRODUCE, BUY],
    });
  },
});

function firstFew(items: readonly Param[]): Param {
  const rest = items.length - MAX_NAMED;
  const named = joined(", ", items.slice(0, MAX_NAMED));
  return rest > 0 ? md`${named} ${phrase("andMore", { count: rest })}` : named;
}

function previewScreen(game: Game, wantedPage?: number): Screen {
  const { lots, spared, gold } = planProduceSale(game);
  const page = pageOf(lots, LOTS_A_PAGE, wantedPage, action("vender-tudo"));
  const toggle = (item: Item, travar: boolean): Choice => ({
    emoji: travar ? "🔒" : "🔓",
    label: phrase(travar ? "selling.lock" : "selling.unlock", { item }),
    action: action("vender-tudo", { item, travar, pagina: page.number }),
  });
  const locked = spared.map(({ item }) => item).filter((item) => isLocked(game, item));
  const wanted = spared
    .filter(({ item }) => !locked.includes(item))
    .map(({ item, kept }) => stack(game, item.id, kept));
  return {
    title: phrase("selling.previewTitle"),
    lines: [
      ...page.shown.map((lot) => md`${stack(game, lot.item.id, lot.count)} · 🪙 ${lot.gold}`),
      lots.length > 0 ? md`**${phrase("selling.total", { kinds: lots.length, gold })}**` : phrase("selling.noProduce"),
      wanted.length > 0 && phrase("selling.wanted", { wanted: firstFew(wanted) }),
      locked.length > 0 && phrase("selling.spared", { spared: firstFew(locked) }),
      "",
      ...statusLines(game),
    ],
    rows: [
      [
        lots.length > 0 &&
          button("💰", phrase("selling.confirm", { gold }), walking("vender-tudo", { ouro: gold }), "success"),
        SELL_ONE,
        ...page.buttons,
      ],
      {
        placeholder: phrase("selling.lockPrompt"),
        choices: [...page.shown.map(({ item }) => toggle(item, true)), ...locked.map((item) => toggle(item, false))],
      },
      homeRow(game),
    ],
  };
}

export const allProduce = defineAction({
  name: "vender-tudo",
  options: { ouro: hiddenNumber, item: inWorld((world) => world.items), travar: flag, pagina: hiddenNumber },
  present: previewScreen,
  play(game, { ouro, item, travar, pagina }) {
    if (ouro !== undefined) {
      sellProduce(game, ouro);
      return resultScreen(game, [replantButton(game), BUY]);
    }
    if (item) setLock(game, item, travar === true);
    return previewScreen(game, pagina);
  },
});

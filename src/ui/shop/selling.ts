import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { isLocked } from "../../services/bag/locks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, heldItems, stack } from "../../services/kernel/inventory.ts";
import { leftAtFullPrice, listedPrice, nightsToRest, salePrice, saleTotal } from "../../services/shop/prices.ts";
import { planProduceSale } from "../../services/shop/produce.ts";
import { type Action, action, walking } from "../action.ts";
import { amountButtons } from "../common/amounts.ts";
import { againButton, BUY, button, homeRow, SELL_ONE, SELL_PRODUCE } from "../common/buttons.ts";
import { firstFew, hasLongName } from "../common/lists.ts";
import { pageOf } from "../common/paging.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { choresButton } from "../farm/chores.ts";
import type { Suggestion } from "../options.ts";
import { type Choice, MAX_CHOICES, type Screen } from "../screen.ts";
import { demandLines, priceNote } from "./demand.ts";

const LOTS_A_PAGE = 6;

function noteOn(game: Game, item: Item): Param {
  const note = phrase("selling.note", { gold: salePrice(game, item) ?? 0, count: countOf(game, item.id) });
  return dotted(note, priceNote(game, item));
}

/** A sale's button carries the total that it shows. */
function saleOf(game: Game, item: Item, quantidade: number): Action {
  return walking("vender", { item, quantidade, ouro: saleTotal(game, item, quantidade) });
}

function totalLabel(game: Game, item: Item, count: number): Param {
  return md`🪙 ${saleTotal(game, item, count)}`;
}

function fetchesLess(game: Game, { item, count, gold }: { item: Item; count: number; gold: number }): boolean {
  return gold < count * (listedPrice(game, item) ?? 0);
}

export function saleSuggestions(game: Game): Suggestion[] {
  return heldItems(game)
    .filter((item) => salePrice(game, item) !== undefined)
    .sort((a, b) => (b.price ?? 0) - (a.price ?? 0))
    .map((entry) => ({ entry, note: noteOn(game, entry) }));
}

/** `hasFallen` if a button was tapped whose total the shop no longer pays. */
export function saleAmountScreen(game: Game, item: Item, { hasFallen } = { hasFallen: false }): Screen {
  const held = countOf(game, item.id);
  const left = leftAtFullPrice(game, item);
  const nights = nightsToRest(game, item);
  const wholeStack = { item, count: held, gold: saleTotal(game, item, held) };
  const amounts = [1, 5, left > 5 && left < held ? left : 10];
  const note = (count: number): Param => totalLabel(game, item, count);
  return {
    title: item,
    lines: [
      hasFallen && phrase("selling.fallen"),
      noteOn(game, item),
      fetchesLess(game, wholeStack) && phrase("selling.fullPrice", { left, floor: game.world.prices.floor }),
      nights > 0 && phrase("selling.rests", { nights }),
      phrase("selling.howMany"),
      ...statusFooter(game),
    ],
    rows: [
      amountButtons(held, (count) => saleOf(game, item, count), { amounts, note }),
      homeRow(game, SELL_ONE.action),
    ],
  };
}

export function produceScreen(game: Game, wantedPage?: number): Screen {
  const { lots, spared, gold } = planProduceSale(game);
  const pageSize = lots.some(({ item }) => hasLongName(item)) ? LOTS_A_PAGE / 2 : LOTS_A_PAGE;
  const page = pageOf(lots, pageSize, wantedPage, action("vender-tudo"));
  const toggle = (item: Item, travar: boolean): Choice => ({
    emoji: travar ? "🔒" : "🔓",
    label: phrase(travar ? "selling.lock" : "selling.unlock", { item }),
    action: action("vender-tudo", { item, travar, pagina: page.number }),
  });
  const locked = spared.map(({ item }) => item).filter((item) => isLocked(game, item));
  const wanted = spared
    .filter(({ item }) => !locked.includes(item))
    .map(({ item, kept }) => stack(game, item.id, kept));
  const toggles = [...page.shown.map(({ item }) => toggle(item, true)), ...locked.map((item) => toggle(item, false))];
  const confirm = button("💰", phrase("selling.confirm", { gold }), walking("vender-tudo", { ouro: gold }), "success");
  return {
    title: phrase("selling.previewTitle"),
    lines: [
      ...page.shown.map(
        (lot) => md`${stack(game, lot.item.id, lot.count)} · 🪙 ${lot.gold}${fetchesLess(game, lot) ? " 📉" : ""}`,
      ),
      lots.length > 0 ? md`**${phrase("selling.total", { kinds: lots.length, gold })}**` : phrase("selling.noProduce"),
      page.shown.some((lot) => fetchesLess(game, lot)) && md`-# ${phrase("selling.tooMany")}`,
      wanted.length > 0 && phrase("selling.wanted", { wanted: firstFew(wanted, 3) }),
      locked.length > 0 && phrase("selling.spared", { spared: firstFew(locked, 3) }),
      ...statusFooter(game),
    ],
    rows: [
      [lots.length > 0 && confirm, SELL_ONE, ...page.buttons],
      { placeholder: phrase("selling.lockPrompt"), choices: toggles.slice(0, MAX_CHOICES) },
      homeRow(game),
    ],
  };
}

export function soldScreen(game: Game, item: Item, quantidade: number): Screen {
  const canRepeat = countOf(game, item.id) >= quantidade;
  const again = againButton(saleOf(game, item, quantidade), canRepeat);
  const label = canRepeat ? dotted(again.label, totalLabel(game, item, quantidade)) : again.label;
  return resultScreen(game, [SELL_ONE, BUY], { again: { ...again, label } });
}

export function salePicker(game: Game, wantedPage?: number): Screen {
  return pickerScreen(game, {
    title: phrase("selling.title"),
    prompt: phrase("selling.prompt"),
    empty: phrase("selling.empty"),
    intro: demandLines(game),
    suggestions: saleSuggestions(game),
    reopen: action("vender"),
    option: "ver",
    page: wantedPage,
    buttons: [SELL_PRODUCE, BUY],
  });
}

export function soldProduceScreen(game: Game): Screen {
  return resultScreen(game, [choresButton(game), BUY]);
}

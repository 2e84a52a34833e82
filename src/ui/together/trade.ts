import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import type { CommandArgs } from "../../generated/commands.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, stack } from "../../services/kernel/inventory.ts";
import type { TradeLine } from "../../services/together/proposals.ts";
import { obstacleTo, type Trade, tradeBetween, versionBetween } from "../../services/together/trade.ts";
import { type Action, action, type CommandWith, unfinished } from "../action.ts";
import { amountButtons } from "../common/amounts.ts";
import { backTo, button, PANEL } from "../common/buttons.ts";
import { numberForm } from "../common/number-form.ts";
import { choiceOf, pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { mention } from "../common/status.ts";
import { type Field, type Form, MAX_CHOICES, type Menu, type Screen } from "../screen.ts";
import { MARKET, TRADE, tradableGoods, tradableItems } from "./goods.ts";

const STATE_LINES = { draft: "trade.drafting", sent: "trade.waiting", received: "trade.yourTurn" } as const;
/** Fixed amounts, so that the buttons do not reveal how many the partner holds. */
const AMOUNTS_TO_ASK = [1, 5, 10, 25, 50];

/** A step of the trade, which holds only for the terms as they now stand. */
function tradeAction<Name extends CommandWith<"v">>(
  mine: Game,
  theirs: Game,
  command: Name,
  args: Partial<CommandArgs[Name]> = {},
): Action<Name> {
  return unfinished(command, { j: theirs.account.userId, v: versionBetween(mine, theirs), ...args });
}

const termsWith = ({ account }: Game): Action => action("trocar", { jogador: account.userId });

export function partnerScreen(): Screen {
  return {
    title: md`🤝 ${phrase("trade.shortcut")}`,
    lines: [phrase("trade.intro")],
    rows: [{ placeholder: phrase("trade.whoPrompt"), pickUserFor: action("trocar") }, [PANEL, MARKET]],
  };
}

function column(mine: Game, theirs: Game, name: Param, terms: readonly TradeLine[]): Field {
  const lines = terms.flatMap(({ item, amount, setBy }) => {
    const count = Math.abs(amount);
    const author =
      setBy === mine.account.userId ? phrase("trade.setByYou") : phrase("trade.setBy", { name: theirs.save.name });
    return [item === null ? phrase("gold", { gold: count }) : stack(mine, item, count), md`-# ${author}`];
  });
  return { name, inline: true, lines: lines.length > 0 ? lines : [md`*${phrase("trade.nothing")}*`] };
}

/** The most valuable goods. If they do not all fit, the last choice leads to the whole list. */
function giveMenu(mine: Game, theirs: Game): Menu {
  const placeholder = phrase("trade.givePrompt");
  const goods = tradableGoods(mine);
  const choices = goods.map((each) => choiceOf(each, tradeAction(mine, theirs, "troca-item", { i: each.entry })));
  if (choices.length <= MAX_CHOICES) return { placeholder, choices };
  const more = button("🔎", phrase("trade.otherItem"), tradeAction(mine, theirs, "troca-item"));
  return { placeholder, choices: [...choices.slice(0, MAX_CHOICES - 1), more] };
}

/** One player's private view of the terms. */
export function tradeScreen(mine: Game, theirs: Game, { changed } = { changed: false }): Screen {
  const trade = tradeBetween(mine, theirs);
  const { state = "draft", lines = [] } = trade ?? {};
  const obstacle = trade && obstacleTo(mine, theirs, trade);
  const step = <Name extends CommandWith<"v">>(command: Name, args?: Partial<CommandArgs[Name]>): Action =>
    tradeAction(mine, theirs, command, args);
  const given = lines.filter(({ amount }) => amount > 0);
  const got = lines.filter(({ amount }) => amount < 0);
  return {
    audience: "private",
    tone: changed || obstacle ? "warning" : undefined,
    title: phrase("trade.title", { name: theirs.save.name }),
    lines: [
      changed && md`**${phrase("trade.changed")}**`,
      obstacle ? md`⚠️ ${obstacle.reason}` : phrase(STATE_LINES[state], { partner: mention(theirs.account.userId) }),
      trade && phrase("trade.expires", { wait: timestamp(trade.expiresAt) }),
    ],
    fields: [column(mine, theirs, phrase("trade.give"), given), column(mine, theirs, phrase("trade.get"), got)],
    rows: [
      giveMenu(mine, theirs),
      [
        button("🔎", phrase("trade.askItem"), step("troca-pedir")),
        button("🪙", phrase("trade.giveGold"), step("troca-ouro")),
        button("🪙", phrase("trade.askGold"), step("troca-ouro", { pede: true })),
      ],
      [
        PANEL,
        trade &&
          state !== "sent" &&
          button("✅", phrase("trade.confirm"), step("troca-confirmar"), obstacle ? "secondary" : "success"),
        trade && button("✖️", phrase("trade.drop"), step("troca-desistir"), "danger"),
      ],
    ],
  };
}

/** What may be asked for is everything in the world that can change hands, and never the partner's bag. */
export function tradeItemsScreen(mine: Game, theirs: Game, asking: boolean, page: number | undefined): Screen {
  const picker = pickerScreen(mine, {
    title: phrase(asking ? "trade.askItem" : "trade.give"),
    prompt: phrase(asking ? "trade.askPrompt" : "trade.givePrompt"),
    empty: phrase("trade.nothing"),
    suggestions: asking ? tradableItems(mine) : tradableGoods(mine),
    reopen: tradeAction(mine, theirs, asking ? "troca-pedir" : "troca-item"),
    option: "i",
    page,
    parent: termsWith(theirs),
  });
  return { ...picker, audience: "private" };
}

export function tradeAmountScreen(mine: Game, theirs: Game, asking: boolean, i: Item): Screen {
  const set = (q: number): Action => tradeAction(mine, theirs, "troca", { i, q, pede: asking || undefined });
  const isInTrade = tradeBetween(mine, theirs)?.lines.some(({ item }) => item === i.id);
  return {
    audience: "private",
    title: i,
    lines: [phrase(asking ? "trade.howManyToAsk" : "trade.howManyToGive", { name: theirs.save.name })],
    rows: [
      asking
        ? AMOUNTS_TO_ASK.map((count) => button(undefined, phrase("button.times", { count }), set(count), "primary"))
        : amountButtons(countOf(mine, i.id), set),
      [backTo(termsWith(theirs)), isInTrade && button("🚫", phrase("trade.leaveOut"), set(0))],
    ],
  };
}

/** In the channel, for the other player alone. The terms stay in each one's private view. */
export function tradeCallScreen(mine: Game, theirs: Game, { expiresAt }: Trade): Screen {
  const { userId } = mine.account;
  const wait = timestamp(expiresAt);
  return {
    audience: "channel",
    ping: theirs.account.userId,
    buttonsFor: theirs.account.userId,
    lines: [phrase("trade.call", { name: mine.save.name, player: mention(userId) }), phrase("trade.expires", { wait })],
    rows: [[button("🤝", phrase("trade.open"), action("troca-abrir", { j: userId }), "primary")]],
  };
}

export function goldForm(mine: Game, theirs: Game, asking: boolean | undefined): Form {
  const submit = tradeAction(mine, theirs, "troca-ouro", { pede: asking });
  return numberForm(phrase(asking ? "trade.askGold" : "trade.giveGold"), phrase("trade.goldLabel"), submit, "ouro");
}

export function tradeClosedScreen(game: Game): Screen {
  return { ...resultScreen(game, [TRADE]), audience: "private" };
}

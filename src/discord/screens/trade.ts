import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { countOf, describeGoods, type Goods } from "../../services/farm/inventory.ts";
import type { Game } from "../../services/game.ts";
import { countIn } from "../../services/parts.ts";
import { obstacleTo, requireTrade, tradeBetween } from "../../services/together/trade.ts";
import { fairValue, sumOver } from "../../services/together/worth.ts";
import { action } from "../action.ts";
import type { Field, Menu, Screen } from "../screen.ts";
import { amountButtons } from "./amounts.ts";
import { backTo, button, homeRow, PANEL } from "./buttons.ts";
import { choiceOf } from "./picker.ts";
import { mention, timestamp } from "./status.ts";
import { creditLine, MARKET, tradableGoods } from "./together.ts";

export function partnerScreen(game: Game): Screen {
  return {
    title: md`🤝 ${phrase("trade.shortcut")}`,
    lines: [phrase("trade.intro"), creditLine(game)],
    rows: [{ placeholder: phrase("trade.whoPrompt"), pickUserFor: action("trocar") }, [MARKET, ...homeRow(game)]],
  };
}

function column(game: Game, name: Param, goods: Goods = {}): Field {
  const lines = describeGoods(game, goods);
  const worth = sumOver(goods.items ?? {}, (id) => fairValue(game.world, id));
  const appraisal = worth > 0 && md`-# ${phrase("trade.worth", { gold: worth + (goods.gold ?? 0) })}`;
  return { name, inline: true, lines: lines.length > 0 ? [...lines, appraisal] : [md`*${phrase("trade.nothing")}*`] };
}

/** One player's private view of the terms. */
export function tradeScreen(mine: Game, theirs: Game, { changed } = { changed: false }): Screen {
  const trade = tradeBetween(mine, theirs);
  const [j, { name }] = [theirs.account.userId, theirs.save];
  const isWaiting = trade?.confirmedBy === mine.account.userId;
  const obstacle = trade && obstacleTo(mine, theirs, trade);
  const state = isWaiting ? "trade.waiting" : trade?.confirmedBy ? "trade.yourTurn" : "trade.drafting";
  const menu = (owner: Game, placeholder: Param): Menu => ({
    placeholder,
    choices: tradableGoods(owner).map(({ entry, note }) =>
      choiceOf({ entry, note }, action("troca-item", { j, i: entry, pede: owner === theirs })),
    ),
  });
  return {
    audience: "private",
    tone: changed || obstacle ? "warning" : undefined,
    title: phrase("trade.title", { name }),
    lines: [
      changed && md`**${phrase("trade.changed")}**`,
      obstacle ? md`⚠️ ${obstacle.reason}` : phrase(state, { partner: mention(j) }),
      trade && phrase("trade.expires", { wait: timestamp(trade.expiresAt, "R") }),
      !obstacle && creditLine(mine),
    ],
    fields: [column(mine, phrase("trade.give"), trade?.give), column(mine, phrase("trade.get"), trade?.get)],
    rows: [
      menu(mine, phrase("trade.givePrompt")),
      menu(theirs, phrase("trade.askPrompt")),
      [
        button("🪙", phrase("trade.giveGold"), action("troca-ouro", { j })),
        button("🪙", phrase("trade.askGold"), action("troca-ouro", { j, pede: true })),
      ],
      [
        trade &&
          !isWaiting &&
          button(
            "✅",
            phrase("trade.confirm"),
            action("troca-confirmar", { j, versao: trade.version }),
            obstacle ? "secondary" : "success",
          ),
        trade && button("✖️", phrase("trade.drop"), action("troca-desistir", { j }), "danger"),
        PANEL,
      ],
    ],
  };
}

export function tradeAmountScreen(mine: Game, theirs: Game, i: Item, { asking }: { asking: boolean }): Screen {
  const j = theirs.account.userId;
  const most = countOf(asking ? theirs : mine, i.id);
  const trade = tradeBetween(mine, theirs);
  const isInTrade = trade && countIn(trade.give.items, i.id) + countIn(trade.get.items, i.id) > 0;
  return {
    audience: "private",
    title: i,
    lines: [phrase(asking ? "trade.howManyToAsk" : "trade.howManyToGive", { name: theirs.save.name })],
    rows: [
      amountButtons(most, (count) => action("troca", { j, i, q: asking ? -count : count })),
      [
        isInTrade && button("🚫", phrase("trade.leaveOut"), action("troca", { j, i, q: 0 })),
        backTo(action("trocar", { jogador: j })),
      ],
    ],
  };
}

/** In the channel, for the other player alone. The terms stay in each one's private view. */
export function tradeCallScreen(mine: Game, theirs: Game): Screen {
  const { userId } = mine.account;
  const wait = timestamp(requireTrade(mine, theirs).expiresAt, "R");
  return {
    audience: "channel",
    ping: theirs.account.userId,
    buttonsFor: theirs.account.userId,
    lines: [phrase("trade.call", { name: mine.save.name, player: mention(userId) }), phrase("trade.expires", { wait })],
    rows: [[button("🤝", phrase("trade.open"), action("troca-abrir", { j: userId }), "primary")]],
  };
}

import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { type CartWare, cart, type PedlarsRound } from "../../services/shop/pedlar.ts";
import { action, walking } from "../action.ts";
import { button, FARM_VIEW, homeRow } from "../common/buttons.ts";
import { choiceOf } from "../common/picker.ts";
import { dotted, statusFooter, statusLines } from "../common/status.ts";
import { type Button, eventsOr, type Screen } from "../screen.ts";
import { portraitOf } from "../village/pictures.ts";

export const PEDLAR = button("🐴", phrase("pedlar.button"), action("mascate"));

function wareNote({ price, left }: CartWare): Param {
  return phrase("pedlar.note", { price, left });
}

export function pedlarScreen(game: Game, { pedlar, daysAway, line }: PedlarsRound): Screen {
  const wares = cart(game);
  const greeting = daysAway > 0 ? phrase("pedlar.away", { days: daysAway }) : line && md`*${line}*`;
  const choices = wares
    .filter(({ left }) => left > 0)
    .map((ware) => choiceOf({ entry: ware.item, note: wareNote(ware) }, action("mascate", { item: ware.item })));
  return {
    title: md`${pedlar.emoji} ${pedlar.name}`,
    picture: portraitOf({ ...pedlar, id: "pedlar" }, "happy"),
    lines: [
      ...eventsOr(game, [greeting]),
      "",
      ...wares.map((ware) => dotted(md`**${ware.item}**`, wareNote(ware))),
      wares.length > 0 && "",
      ...statusLines(game),
    ],
    rows: [{ placeholder: phrase("pedlar.prompt"), choices }, homeRow(game, FARM_VIEW.action)],
  };
}

export function cartWareScreen(game: Game, ware: CartWare): Screen {
  const { item, price, left } = ware;
  const buy = (count: number): Button => {
    const does = walking("mascate-comprar", { item, quantidade: count, dia: game.save.day });
    return button("🪙", phrase("pedlar.buy", { count, gold: price * count }), does, "success");
  };
  return {
    title: item,
    lines: [
      item.description && md`*${item.description}*`,
      dotted(wareNote(ware), phrase("note.held", { count: countOf(game, item.id) })),
      ...statusFooter(game),
    ],
    rows: [[left > 0 && buy(1), left > 1 && buy(left)], homeRow(game, PEDLAR.action)],
  };
}

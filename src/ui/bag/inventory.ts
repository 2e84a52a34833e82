import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { ITEM_KINDS } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import { isLocked } from "../../services/bag/locks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, heldItems } from "../../services/kernel/inventory.ts";
import { toolAsUpgraded } from "../../services/kernel/perks.ts";
import { action } from "../action.ts";
import { CRAFT, EAT, homeRow, SELL_PRODUCE } from "../common/buttons.ts";
import { hasLongName } from "../common/lists.ts";
import { pageOf } from "../common/paging.ts";
import { choiceOf } from "../common/picker.ts";
import { statusFooter } from "../common/status.ts";
import type { Screen } from "../screen.ts";

const ITEMS_A_PAGE = 20;
const LONG_NAMES_A_PAGE = 8;

function heldText(game: Game, item: Item): Param {
  if (item.kind === "tool") return toolAsUpgraded(game, item.id);
  return md`${item}\u00a0×${countOf(game, item.id)}${isLocked(game, item) ? " 🔒" : ""}`;
}

/** By kind, and within a kind the dearest first. */
function shelfOrder(a: Item, b: Item): number {
  const byKind = ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind);
  return byKind || (b.price ?? 0) - (a.price ?? 0) || (a.id < b.id ? -1 : 1);
}

export function inventoryScreen(game: Game, wantedPage?: number): Screen {
  const items = heldItems(game).sort(shelfOrder);
  const pageSize = items.some(hasLongName) ? LONG_NAMES_A_PAGE : ITEMS_A_PAGE;
  const page = pageOf(items, pageSize, wantedPage, action("inventario"));
  const shelves = [...new Set(page.shown.map((item) => item.kind))].map((kind) => {
    const shelf = page.shown.filter((item) => item.kind === kind).map((item) => heldText(game, item));
    return md`**${phrase(`kind.${kind}`)}:** ${joined(", ", shelf)}`;
  });
  return {
    title: phrase("inventory.title", { kinds: items.length }),
    lines: [...shelves, ...statusFooter(game)],
    rows: [
      {
        placeholder: phrase("inventory.prompt"),
        choices: page.shown.map(
          (entry) => game.world.items.get(entry.id) && choiceOf({ entry }, action("almanaque", { item: entry })),
        ),
      },
      page.buttons,
      [EAT, CRAFT, SELL_PRODUCE],
      homeRow(game),
    ],
  };
}

import { md, phrase } from "../src/content/phrase.ts";
import { ITEM_KINDS } from "../src/content/vocabulary.ts";
import { isLocked } from "../src/services/bag/locks.ts";
import { countOf, heldItems } from "../src/services/kernel/inventory.ts";
import { toolAsUpgraded } from "../src/services/kernel/perks.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, EAT, homeRow } from "../src/ui/common/buttons.ts";
import { pageOf } from "../src/ui/common/paging.ts";
import { choiceOf } from "../src/ui/common/picker.ts";
import { statusLines } from "../src/ui/common/status.ts";
import { SELL_PRODUCE } from "../src/ui/farm/chores.ts";
import { hiddenNumber } from "../src/ui/options.ts";
import { MAX_CHOICES } from "../src/ui/screen.ts";

export default defineCommand({
  name: "inventario",
  options: { pagina: hiddenNumber },
  play(game, { pagina }) {
    const items = heldItems(game).sort(
      (a, b) =>
        ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind) ||
        (b.price ?? 0) - (a.price ?? 0) ||
        (a.id < b.id ? -1 : 1),
    );
    const page = pageOf(items, MAX_CHOICES, pagina, action("inventario"));
    return {
      title: phrase("inventory.title", { kinds: items.length }),
      lines: statusLines(game),
      fields: [...new Set(page.shown.map((item) => item.kind))].map((kind) => ({
        name: phrase(`kind.${kind}`),
        inline: true,
        lines: page.shown
          .filter((item) => item.kind === kind)
          .map((item) =>
            kind === "tool"
              ? toolAsUpgraded(game, item.id)
              : md`${item} ×${countOf(game, item.id)}${isLocked(game, item) ? " 🔒" : ""}`,
          ),
      })),
      rows: [
        {
          placeholder: phrase("inventory.prompt"),
          choices: page.shown.map(
            (entry) => game.world.items.get(entry.id) && choiceOf({ entry }, action("almanaque", { item: entry })),
          ),
        },
        page.buttons,
        [EAT, button("🔨", phrase("crafting.shortcut"), action("craftar")), SELL_PRODUCE],
        homeRow(game),
      ],
    };
  },
});

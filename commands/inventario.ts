import { md, phrase } from "../src/content/phrase.ts";
import { ITEM_KINDS } from "../src/content/vocabulary.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { MAX_CHOICES } from "../src/discord/components.ts";
import { carried } from "../src/discord/options.ts";
import { button, EAT, homeRow } from "../src/discord/screens/buttons.ts";
import { SELL_PRODUCE } from "../src/discord/screens/chores.ts";
import { pageOf } from "../src/discord/screens/paging.ts";
import { choiceOf } from "../src/discord/screens/picker.ts";
import { statusLines } from "../src/discord/screens/status.ts";
import { countOf, heldItems } from "../src/services/farm/inventory.ts";
import { isLocked } from "../src/services/farm/locks.ts";
import { toolAsUpgraded } from "../src/services/farm/perks.ts";

export default defineCommand({
  name: "inventario",
  options: { pagina: carried },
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

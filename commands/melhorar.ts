import { joined, md, type Param, phrase } from "../src/content/phrase.ts";
import type { Upgrade } from "../src/content/world.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf } from "../src/services/kernel/inventory.ts";
import { buyUpgrade, canAfford, upgradesOnOffer } from "../src/services/shop/upgrades.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo, button, FARM_VIEW, homeRow, UPGRADES } from "../src/ui/common/buttons.ts";
import { describePerks } from "../src/ui/common/perks.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { dotted, statusLines } from "../src/ui/common/status.ts";
import { hidden, hiddenNumber, inWorld, type Suggestion } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

const LIST = action("melhorar");

function costOf(game: Game, upgrade: Upgrade): Param {
  const materials = Object.entries(upgrade.items).map(([id, need]) =>
    phrase("crafting.ingredient", { item: game.world.items.require(id).name, have: countOf(game, id), need }),
  );
  return md`${canAfford(game, upgrade) ? "✅ " : ""}${joined(", ", [phrase("gold", { gold: upgrade.gold }), ...materials])}`;
}

function upgrades(game: Game): Suggestion[] {
  return upgradesOnOffer(game)
    .sort((a, b) => Number(canAfford(game, b)) - Number(canAfford(game, a)) || a.gold - b.gold)
    .map((entry) => ({ entry, note: dotted(costOf(game, entry), ...describePerks(entry.perks)) }));
}

function detailScreen(game: Game, upgrade: Upgrade): Screen {
  return {
    title: upgrade,
    lines: [
      md`*${upgrade.description}*`,
      dotted(...describePerks(upgrade.perks)),
      costOf(game, upgrade),
      "",
      ...statusLines(game),
    ],
    rows: [
      [
        button(
          "⬆️",
          phrase("upgrades.buy"),
          walking("melhorar", { melhoria: upgrade }),
          canAfford(game, upgrade) ? "success" : "secondary",
        ),
        backTo(LIST),
      ],
      homeRow(game),
    ],
  };
}

export default defineCommand({
  name: "melhorar",
  options: {
    melhoria: inWorld((world) => world.upgrades, upgrades),
    ver: hidden(inWorld((world) => world.upgrades)),
    pagina: hiddenNumber,
  },
  shortcut: {
    emoji: "⬆️",
    label: phrase("upgrades.shortcut"),
    action: LIST,
    order: 22,
    shown: (game) => upgradesOnOffer(game).length > 0,
  },
  back: backTo(LIST),
  play(game, { melhoria, ver, pagina }) {
    if (melhoria) {
      buyUpgrade(game, melhoria);
      return resultScreen(game, [
        (melhoria.perks.coop ?? melhoria.perks.barn) !== undefined &&
          button("🐔", phrase("animals.title"), action("animais"), "success"),
        UPGRADES,
        FARM_VIEW,
      ]);
    }
    if (ver) return detailScreen(game, ver);
    return pickerScreen(game, {
      title: phrase("upgrades.title"),
      prompt: phrase("upgrades.prompt"),
      empty: phrase("upgrades.empty"),
      suggestions: upgrades(game),
      notesBelow: true,
      reopen: LIST,
      option: "ver",
      page: pagina,
    });
  },
});

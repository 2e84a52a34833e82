import { fetchUpTo } from "../src/services/finds/errands.ts";
import { buyUpgrade, isAnyUpgradeOnOffer } from "../src/services/shop/upgrades.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { UPGRADES } from "../src/ui/common/buttons.ts";
import { hidden, hiddenNumber, inWorld, quantity, required } from "../src/ui/options.ts";
import { upgradedScreen, upgradePicker, upgradeScreen, upgradeSuggestions } from "../src/ui/shop/upgrades.ts";

export default defineCommand({
  name: "melhorar",
  options: {
    melhoria: inWorld("upgrades", upgradeSuggestions),
    ver: hidden(inWorld("upgrades")),
    pagina: hiddenNumber,
  },
  shortcut: { ...UPGRADES, order: 22, shown: isAnyUpgradeOnOffer },
  back: UPGRADES,
  play(game, { melhoria, ver, pagina }) {
    if (!melhoria) return ver ? upgradeScreen(game, ver) : upgradePicker(game, pagina);
    buyUpgrade(game, melhoria);
    return upgradedScreen(game, melhoria);
  },
});

export const fetchMaterials = defineAction({
  name: "melhoria-buscar",
  options: {
    ver: required(inWorld("upgrades")),
    item: required(inWorld("items")),
    ate: required(quantity),
  },
  back: UPGRADES,
  play(game, { ver, item, ate }) {
    fetchUpTo(game, item, ate);
    return upgradeScreen(game, ver);
  },
});

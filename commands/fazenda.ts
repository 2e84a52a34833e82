import { countSharing } from "../src/services/together/sharing.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { FARM_VIEW } from "../src/ui/common/buttons.ts";
import { ownFarmScreen, sharedFarmScreen, underWayScreen } from "../src/ui/farm/farm.ts";
import { hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "fazenda",
  shortcut: { ...FARM_VIEW, order: 10 },
  options: { pagina: hiddenNumber },
  play: (game, { pagina }) => (pagina === undefined ? ownFarmScreen(game) : underWayScreen(game, pagina)),
});

export const show = defineAction({
  name: "mostrar",
  play(game) {
    countSharing(game, "farm");
    return sharedFarmScreen(game);
  },
});

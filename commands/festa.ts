import { isFestivalNear, makeMove } from "../src/services/valley/festivals.ts";
import { defineCommand } from "../src/ui/command.ts";
import { FESTIVAL } from "../src/ui/common/buttons.ts";
import { hiddenNumber } from "../src/ui/options.ts";
import { festivalScreen } from "../src/ui/village/festival.ts";

export default defineCommand({
  name: "festa",
  options: { lance: hiddenNumber, vez: hiddenNumber },
  shortcut: {
    ...FESTIVAL,
    order: 14,
    shown: isFestivalNear,
  },
  whenStale: festivalScreen,
  play(game, { lance, vez }) {
    if (lance !== undefined) makeMove(game, lance, vez);
    return festivalScreen(game);
  },
});

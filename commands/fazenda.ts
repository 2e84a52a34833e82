import { phrase } from "../src/content/phrase.ts";
import { freePlots } from "../src/services/farm/field.ts";
import { NO_SERVER } from "../src/services/kernel/save.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { button, homeRow, PLANT } from "../src/ui/common/buttons.ts";
import { statusLines } from "../src/ui/common/status.ts";
import { fertiliseButton, replantButton, waterButton } from "../src/ui/farm/chores.ts";
import { farmScreen } from "../src/ui/farm/farm.ts";

export default defineCommand({
  name: "fazenda",
  shortcut: { emoji: "🌾", label: phrase("button.farm"), action: action("fazenda"), order: 10 },
  play(game) {
    return {
      ...farmScreen(game),
      lines: statusLines(game),
      rows: [
        [
          replantButton(game),
          freePlots(game).length > 0 && { ...PLANT, style: "primary" },
          waterButton(game),
          fertiliseButton(game),
          game.account.guildId !== NO_SERVER && button("📣", phrase("farm.show"), action("mostrar")),
        ],
        homeRow(game),
      ],
    };
  },
});

export const show = defineAction({
  name: "mostrar",
  play: (game) => ({ ...farmScreen(game), audience: "channel" }),
});

import { phrase } from "../src/content/phrase.ts";
import { action, walking } from "../src/discord/action.ts";
import { defineAction, defineCommand } from "../src/discord/command.ts";
import { button, homeRow } from "../src/discord/screens/buttons.ts";
import { replantButton, waterButton } from "../src/discord/screens/chores.ts";
import { farmScreen } from "../src/discord/screens/farm.ts";
import { statusLines } from "../src/discord/screens/status.ts";
import { fertilisersInHand, unfertilisedPlots } from "../src/services/farm/care.ts";
import { freePlots } from "../src/services/farm/field.ts";
import { NO_SERVER } from "../src/services/save.ts";

export default defineCommand({
  name: "fazenda",
  shortcut: { emoji: "🌾", label: phrase("button.farm"), action: action("fazenda"), order: 10 },
  play(game) {
    const canFertilise = unfertilisedPlots(game).length > 0 && fertilisersInHand(game).length > 0;
    return {
      ...farmScreen(game),
      lines: statusLines(game),
      rows: [
        [
          replantButton(game),
          freePlots(game).length > 0 && button("🌱", phrase("button.plant"), walking("plantar"), "primary"),
          waterButton(game),
          canFertilise && button("🪱", phrase("button.fertilise"), walking("adubar")),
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

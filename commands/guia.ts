import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineAction } from "../src/discord/command.ts";
import { flag } from "../src/discord/options.ts";
import { panelScreen } from "../src/discord/screens/panel.ts";
import { finishGuide, guideGoals, skipGuide } from "../src/services/farm/guide.ts";

export default defineAction({
  name: "guia",
  options: { pular: flag },
  shortcut: {
    emoji: "⏭️",
    label: phrase("guide.skip"),
    action: action("guia", { pular: true }),
    order: 95,
    shown: (game) => guideGoals(game)?.some(({ done }) => !done) === true,
  },
  play(game, { pular }) {
    if (pular) skipGuide(game);
    else finishGuide(game);
    return panelScreen(game);
  },
});

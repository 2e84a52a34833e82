import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineAction } from "../src/discord/command.ts";
import { flag } from "../src/discord/options.ts";
import { skipGuideScreen } from "../src/discord/screens/guide.ts";
import { panelScreen } from "../src/discord/screens/panel.ts";
import { finishGuide, guideGoals, skipGuide } from "../src/services/farm/guide.ts";

export default defineAction({
  name: "guia",
  options: { pular: flag, certeza: flag },
  shortcut: {
    emoji: "⏭️",
    label: phrase("guide.skip"),
    action: action("guia", { pular: true }),
    order: 95,
    shown: (game) => guideGoals(game)?.some(({ done }) => !done) === true,
  },
  play(game, { pular, certeza }) {
    if (pular && !certeza && guideGoals(game)) return skipGuideScreen();
    if (pular) skipGuide(game);
    else finishGuide(game);
    return panelScreen(game);
  },
});

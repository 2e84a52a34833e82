import { phrase } from "../src/content/phrase.ts";
import { finishGuide, firstUnmetGoal, guideGoals, skipGuide } from "../src/services/farm/guide.ts";
import { action } from "../src/ui/action.ts";
import { defineAction } from "../src/ui/command.ts";
import { flag } from "../src/ui/options.ts";
import { skipGuideScreen } from "../src/ui/panel/guide.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

export default defineAction({
  name: "guia",
  options: { pular: flag, certeza: flag },
  shortcut: {
    emoji: "⏭️",
    label: phrase("guide.skip"),
    action: action("guia", { pular: true }),
    order: 95,
    shown: (game) => firstUnmetGoal(game) !== undefined,
  },
  play(game, { pular, certeza }) {
    if (pular && !certeza && guideGoals(game)) return skipGuideScreen();
    if (pular) skipGuide(game);
    else finishGuide(game);
    return panelScreen(game);
  },
});

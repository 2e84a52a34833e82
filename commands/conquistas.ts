import { phrase } from "../src/content/phrase.ts";
import { awardAchievements, knowsOfAchievements } from "../src/services/valley/achievements.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber } from "../src/ui/options.ts";
import { achievementsScreen } from "../src/ui/village/achievements.ts";

export default defineCommand({
  name: "conquistas",
  options: { pagina: hiddenNumber },
  shortcut: {
    emoji: "🏅",
    label: phrase("achievements.shortcut"),
    action: action("conquistas"),
    order: 55,
    shown: knowsOfAchievements,
  },
  play(game, { pagina }) {
    awardAchievements(game);
    return achievementsScreen(game, pagina);
  },
});

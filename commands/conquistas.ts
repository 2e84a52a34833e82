import { md, type Param, phrase } from "../src/content/phrase.ts";
import type { Achievement } from "../src/content/world.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { awardAchievements, hasEarned, shortfallOf } from "../src/services/valley/achievements.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { homeRow } from "../src/ui/common/buttons.ts";
import { pageOf } from "../src/ui/common/paging.ts";
import { bar } from "../src/ui/common/status.ts";
import { hiddenNumber } from "../src/ui/options.ts";

const LIST = action("conquistas");
const A_PAGE = 9;

interface Listed {
  /** From 0 to 1; -1 once it is earned, which puts it last. */
  readonly nearness: number;
  readonly line: Param;
}

function listed(game: Game, achievement: Achievement): Listed {
  const about = md`\n-# ${achievement.description}`;
  if (hasEarned(game, achievement)) return { nearness: -1, line: md`✅ **${achievement}**${about}` };
  const short = shortfallOf(game, achievement);
  if (!short) return { nearness: 0, line: md`**${achievement}**${about}` };
  const nearness = short.have / short.need;
  return { nearness, line: md`**${achievement}** ${bar(nearness, 5)} ${short.have}/${short.need}${about}` };
}

export default defineCommand({
  name: "conquistas",
  options: { pagina: hiddenNumber },
  shortcut: {
    emoji: "🏅",
    label: phrase("achievements.shortcut"),
    action: LIST,
    order: 55,
    shown: (game) => game.world.achievements.all.some((each) => hasEarned(game, each)),
  },
  play(game, { pagina }) {
    awardAchievements(game);
    const { all } = game.world.achievements;
    const nearestFirst = all.map((each) => listed(game, each)).sort((a, b) => b.nearness - a.nearness);
    const page = pageOf(nearestFirst, A_PAGE, pagina, LIST);
    return {
      title: phrase("achievements.title", {
        earned: all.filter((each) => hasEarned(game, each)).length,
        all: all.length,
      }),
      lines: [...game.events, ...page.shown.map(({ line }) => line), all.length === 0 && phrase("achievements.none")],
      rows: [page.buttons, homeRow(game)],
    };
  },
});

import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Achievement } from "../../content/world.ts";
import { hasArrived } from "../../services/kernel/arrivals.ts";
import type { Game } from "../../services/kernel/game.ts";
import { hasEarned, shortfallOf } from "../../services/valley/achievements.ts";
import { action } from "../action.ts";
import { homeRow } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { bar } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { COMPLETION } from "./completion.ts";

const A_PAGE = 7;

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

export function achievementsScreen(game: Game, wantedPage?: number): Screen {
  const { all } = game.world.achievements;
  const nearestFirst = all.map((each) => listed(game, each)).sort((a, b) => b.nearness - a.nearness);
  const page = pageOf(nearestFirst, A_PAGE, wantedPage, action("conquistas"));
  return {
    title: phrase("achievements.title", {
      earned: all.filter((each) => hasEarned(game, each)).length,
      all: all.length,
    }),
    lines: [...game.events, ...page.shown.map(({ line }) => line), all.length === 0 && phrase("achievements.none")],
    rows: [page.buttons, [hasArrived(game, "completion") && COMPLETION], homeRow(game)],
  };
}

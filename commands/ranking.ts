import { phrase } from "../src/content/phrase.ts";
import { hasOldScores, standings } from "../src/play/queries/boards.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { requireServer } from "../src/services/together/company.ts";
import {
  boardsOf,
  hasJustPassedMilestone,
  isRanked,
  MEASURES,
  MILESTONES,
  rankingFor,
} from "../src/services/together/milestones.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden, keyword } from "../src/ui/options.ts";
import { farmRankingScreen } from "../src/ui/together/ranking.ts";

export default defineCommand({
  name: "ranking",
  options: {
    marco: keyword(MILESTONES, (id) => `ranking.mark.${id}`),
    medida: keyword(MEASURES, (id) => `ranking.measure.${id}`),
    todos: hidden(flag),
    antigos: hidden(flag),
  },
  shortcut: {
    emoji: "🏅",
    label: phrase("ranking.shortcut"),
    action: action("ranking"),
    order: 76,
    shown: isRanked,
    promoted: hasJustPassedMilestone,
  },
  async run(call, { marco, medida, todos, antigos }) {
    const session = await call.peek();
    requireServer(session);
    const asked = { milestone: marco?.id, measure: medida?.id, includesHelped: todos, oldPrices: antigos };
    const ranking = rankingFor(activeGame(session), asked);
    const hasOldBoard = ranking.oldPrices || (await hasOldScores(call.bot.play, call.player.guildId));
    const table = await standings(call.bot.play, call.player, ...boardsOf(ranking));
    return farmRankingScreen(session, { ...ranking, hasOldBoard }, table);
  },
});

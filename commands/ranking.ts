import { phrase } from "../src/content/phrase.ts";
import { standings } from "../src/play/queries/boards.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { isInServer, requireServer } from "../src/services/together/company.ts";
import { boardOf, latestMark, MARK_DAYS, MARKS, MEASURES, markEnding } from "../src/services/together/milestones.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, keyword } from "../src/ui/options.ts";
import { farmRankingScreen } from "../src/ui/together/ranking.ts";

export default defineCommand({
  name: "ranking",
  options: {
    marco: keyword(MARKS, (id) => `ranking.mark.${id}`),
    medida: keyword(MEASURES, (id) => `ranking.measure.${id}`),
    todos: hiddenNumber,
  },
  shortcut: {
    emoji: "🏅",
    label: phrase("ranking.shortcut"),
    action: action("ranking"),
    order: 76,
    shown: (game) => isInServer(game) && game.save.day > MARK_DAYS.semana,
    promoted: (game) => isInServer(game) && markEnding(game.save.day - 1) !== undefined,
  },
  async run(call, { marco, medida, todos }) {
    const session = await call.bot.play.peek(call.player);
    requireServer(session);
    const mark = marco?.id ?? latestMark(activeGame(session)?.save.day ?? 1);
    const measure = medida?.id ?? "ganhos";
    const includesHelped = todos === 1;
    const boards = [boardOf(measure, mark, { helped: false })];
    if (includesHelped) boards.push(boardOf(measure, mark, { helped: true }));
    const table = await standings(call.bot.play, call.player, ...boards);
    return farmRankingScreen(session, { mark, measure, includesHelped }, table);
  },
});

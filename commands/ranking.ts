import { phrase } from "../src/content/phrase.ts";
import { hasOldScores, standings } from "../src/play/queries/boards.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { isInServer, requireServer } from "../src/services/together/company.ts";
import { boardOf, latestMark, MARK_DAYS, MARKS, MEASURES, markEnding } from "../src/services/together/milestones.ts";
import { beganUnderOldPrices } from "../src/services/together/old-prices.ts";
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
    antigos: hiddenNumber,
  },
  shortcut: {
    emoji: "🏅",
    label: phrase("ranking.shortcut"),
    action: action("ranking"),
    order: 76,
    shown: (game) => isInServer(game) && game.save.day > MARK_DAYS.semana,
    promoted: (game) => isInServer(game) && markEnding(game.save.day - 1) !== undefined,
  },
  async run(call, { marco, medida, todos, antigos }) {
    const session = await call.peek();
    requireServer(session);
    const game = activeGame(session);
    const mark = marco?.id ?? latestMark(game?.save.day ?? 1);
    const measure = medida?.id ?? "ganhos";
    const includesHelped = todos === 1;
    const oldPrices = antigos === undefined ? game !== undefined && beganUnderOldPrices(game) : antigos === 1;
    const boards = [boardOf(measure, mark, { oldPrices })];
    if (includesHelped) boards.push(boardOf(measure, mark, { oldPrices, helped: true }));
    const hasOldBoard = oldPrices || (await hasOldScores(call.bot.play, call.player.guildId));
    const table = await standings(call.bot.play, call.player, ...boards);
    return farmRankingScreen(session, { mark, measure, includesHelped, oldPrices, hasOldBoard }, table);
  },
});

import { md, type Param, phrase } from "../src/content/phrase.ts";
import { standings } from "../src/play/queries/boards.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { isInServer, requireServer } from "../src/services/together/company.ts";
import { isHelped } from "../src/services/together/help.ts";
import { boardOf, MARK_DAYS, MARKS, MEASURES, markEnding, resultSoFar } from "../src/services/together/milestones.ts";
import { type Action, action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, PANEL, START } from "../src/ui/common/buttons.ts";
import { standingsLines } from "../src/ui/common/standings.ts";
import { dotted } from "../src/ui/common/status.ts";
import { hiddenNumber, keyword } from "../src/ui/options.ts";

const EMOJI = { ganhos: "🪙", habilidades: "⭐" } as const;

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
    const game = activeGame(session);
    const day = game?.save.day ?? 1;
    const mark = marco?.id ?? MARKS.findLast((id) => MARK_DAYS[id] < day) ?? "semana";
    const measure = medida?.id ?? "ganhos";
    const show = (value: number): Param => md`${EMOJI[measure]} ${value}`;
    const days = MARK_DAYS[mark] - day + 1;
    const showsAll = todos === 1;
    const boards = (showsAll ? [false, true] : [false]).map((helped) => boardOf(measure, mark, { helped }));
    const view = (changes: Action["args"]): Action =>
      action("ranking", { marco: mark, medida: measure, todos, ...changes });
    return {
      title: dotted(phrase(`ranking.measure.${measure}`), phrase(`ranking.mark.${mark}`)),
      lines: [
        md`-# ${phrase(`ranking.rule.${measure}`, { day: MARK_DAYS[mark] })}`,
        md`-# ${phrase(showsAll ? "ranking.all" : "ranking.unhelped")}`,
        ...standingsLines(await standings(call.bot.play, call.player, ...boards), show),
        game && days > 0 && phrase("ranking.soFar", { value: show(resultSoFar(game, measure)), days }),
        game && !showsAll && isHelped(game) && phrase("ranking.youAreHelped"),
      ],
      rows: [
        MARKS.map((id) => ({
          ...button(undefined, phrase(`ranking.mark.${id}`), view({ marco: id })),
          style: id === mark ? "primary" : "secondary",
        })),
        [
          ...MEASURES.filter((id) => id !== measure).map((id) =>
            button(EMOJI[id], phrase(`ranking.measure.${id}`), view({ medida: id })),
          ),
          button("🤝", phrase(showsAll ? "ranking.showUnhelped" : "ranking.showAll"), view({ todos: !showsAll })),
          game ? PANEL : START,
        ],
      ],
    };
  },
});

import { md, type Param, phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { keyword } from "../src/discord/options.ts";
import { button, PANEL, START } from "../src/discord/screens/buttons.ts";
import { standingsLines } from "../src/discord/screens/standings.ts";
import { dotted } from "../src/discord/screens/status.ts";
import { standings } from "../src/play/boards.ts";
import { activeGame } from "../src/services/game.ts";
import { isInServer, requireServer } from "../src/services/together/company.ts";
import { boardOf, MARK_DAYS, MARKS, MEASURES, markEnding, ownResult } from "../src/services/together/milestones.ts";

const EMOJI = { ganhos: "🪙", habilidades: "⭐" } as const;

export default defineCommand({
  name: "ranking",
  options: {
    marco: keyword(MARKS, (id) => `ranking.mark.${id}`),
    medida: keyword(MEASURES, (id) => `ranking.measure.${id}`),
  },
  shortcut: {
    emoji: "🏅",
    label: phrase("ranking.shortcut"),
    action: action("ranking"),
    order: 76,
    shown: (game) => isInServer(game) && game.save.day > MARK_DAYS.semana,
    promoted: (game) => isInServer(game) && markEnding(game.save.day - 1) !== undefined,
  },
  async run(call, { marco, medida }) {
    const visit = await call.bot.play.peek(call.player);
    requireServer(visit);
    const game = activeGame(visit);
    const day = game?.save.day ?? 1;
    const mark = marco?.id ?? MARKS.findLast((id) => MARK_DAYS[id] < day) ?? "semana";
    const measure = medida?.id ?? "ganhos";
    const show = (value: number): Param => md`${EMOJI[measure]} ${value}`;
    const days = MARK_DAYS[mark] - day + 1;
    return {
      title: dotted(phrase(`ranking.measure.${measure}`), phrase(`ranking.mark.${mark}`)),
      lines: [
        md`-# ${phrase(`ranking.rule.${measure}`, { day: MARK_DAYS[mark] })}`,
        ...standingsLines(await standings(call.bot.play, call.player, boardOf(measure, mark)), show),
        game && days > 0 && phrase("ranking.soFar", { value: show(ownResult(game, measure)), days }),
      ],
      rows: [
        MARKS.map((id) => ({
          ...button(undefined, phrase(`ranking.mark.${id}`), action("ranking", { marco: id, medida: measure })),
          style: id === mark ? "primary" : "secondary",
        })),
        [
          ...MEASURES.filter((id) => id !== measure).map((id) =>
            button(EMOJI[id], phrase(`ranking.measure.${id}`), action("ranking", { marco: mark, medida: id })),
          ),
          game ? PANEL : START,
        ],
      ],
    };
  },
});

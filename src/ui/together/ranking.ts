import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { activeGame, type Session } from "../../services/kernel/game.ts";
import { isHelped } from "../../services/together/help.ts";
import { MEASURES, MILESTONE_DAYS, MILESTONES, type Ranking, resultSoFar } from "../../services/together/milestones.ts";
import { beganUnderOldPrices } from "../../services/together/old-prices.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import { standingsLines } from "../common/standings.ts";
import { dotted } from "../common/status.ts";
import type { Row, Screen } from "../screen.ts";

const MEASURE_EMOJI = { ganhos: "🪙", habilidades: "⭐" } as const;

interface RankingView extends Ranking {
  /** Whether the old prices are worth a button: most servers have no such campaign. */
  readonly hasOldBoard: boolean;
}

function rankingRows({ milestone, measure, includesHelped, oldPrices, hasOldBoard }: RankingView): Row[] {
  const shown = { marco: milestone, medida: measure, todos: includesHelped, antigos: oldPrices };
  const milestones = MILESTONES.map((id) => {
    const style = id === milestone ? "primary" : "secondary";
    return button(undefined, phrase(`ranking.mark.${id}`), action("ranking", { ...shown, marco: id }), style);
  });
  const otherMeasures = MEASURES.filter((id) => id !== measure).map((id) =>
    button(MEASURE_EMOJI[id], phrase(`ranking.measure.${id}`), action("ranking", { ...shown, medida: id })),
  );
  const helpedLabel = phrase(includesHelped ? "ranking.showUnhelped" : "ranking.showAll");
  const helped = button("🤝", helpedLabel, action("ranking", { ...shown, todos: !includesHelped }));
  const pricesLabel = phrase(oldPrices ? "ranking.showCurrent" : "ranking.showOld");
  const prices = button("🕰️", pricesLabel, action("ranking", { ...shown, antigos: !oldPrices }));
  return [milestones, [...otherMeasures, helped, hasOldBoard && prices]];
}

export function farmRankingScreen(session: Session, view: RankingView, table: Standings): Screen {
  const { milestone, measure, includesHelped, oldPrices } = view;
  const active = activeGame(session);
  const game = active && beganUnderOldPrices(active) === oldPrices ? active : undefined;
  const daysLeft = game ? MILESTONE_DAYS[milestone] - game.save.day + 1 : 0;
  const show = (value: number): Param => md`${MEASURE_EMOJI[measure]} ${value}`;
  return {
    title: dotted(phrase(`ranking.measure.${measure}`), phrase(`ranking.mark.${milestone}`)),
    lines: [
      md`-# ${phrase(`ranking.rule.${measure}`, { day: MILESTONE_DAYS[milestone] })}`,
      md`-# ${phrase(includesHelped ? "ranking.all" : "ranking.unhelped")}`,
      oldPrices && md`-# ${phrase("ranking.oldPrices")}`,
      ...standingsLines(table, show),
      game && daysLeft > 0 && phrase("ranking.soFar", { value: show(resultSoFar(game, measure)), days: daysLeft }),
      game && !includesHelped && isHelped(game) && phrase("ranking.youAreHelped"),
    ],
    rows: [...rankingRows(view), [panelOrStart(session)]],
  };
}

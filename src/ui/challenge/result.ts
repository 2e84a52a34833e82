import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { medalFor, nextMedal, runResult } from "../../services/challenge/results.ts";
import { challengeOf } from "../../services/challenge/weeks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { unseenMorning } from "../../services/kernel/notices.ts";
import { isInServer } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { farmerOf } from "../common/scenes.ts";
import type { Optional, Picture, Screen } from "../screen.ts";
import { boardButton, JOIN, LEAVE_RUN, MEDAL_EMOJI, START_RUN, trophyFor } from "./pieces.ts";

function resultPicture(game: Game): Picture {
  const { name, gold: score } = game.save;
  const { twist } = challengeOf(game.save);
  return {
    alt: phrase("challenge.result.picture", { name, score }),
    scene: (t) => ({
      kind: "feat",
      theme: "record",
      heading: t.show(twist.name),
      caption: t.show(phrase("challenge.result.caption", { name, score })),
      farmer: farmerOf(game),
      subject: trophyFor(twist, score),
      veiled: false,
    }),
  };
}

function medalLines({ save }: Game): Optional<Param>[] {
  const { twist } = challengeOf(save);
  const medal = medalFor(twist, save.gold);
  const next = nextMedal(twist, save.gold);
  const named = (id: keyof typeof MEDAL_EMOJI) => ({ emoji: MEDAL_EMOJI[id], medal: phrase(`challenge.medal.${id}`) });
  return [
    medal && phrase("challenge.result.medal", named(medal)),
    next && md`-# ${phrase("challenge.result.next", { ...named(next.medal), missing: next.needed - save.gold })}`,
    next && md`-# 💡 ${next.medal === "bronze" ? twist.hint : phrase("challenge.result.tip")}`,
  ];
}

/** It stands in for the last morning's report, and for the panel of a run that is over. */
export function runResultScreen(game: Game): Screen {
  const { save } = game;
  const { week, twist } = challengeOf(save);
  const { bag, best } = runResult.read(save);
  const share = button("📣", phrase("challenge.share"), action("desafio-mostrar", { tentativa: save.id }), "primary");
  return {
    title: phrase("challenge.title", { twist }),
    tone: "good",
    tells: unseenMorning(game)?.number,
    lines: [
      phrase("challenge.result.score", { score: save.gold }),
      bag > 0 && md`-# ${phrase("challenge.result.bag", { gold: bag })}`,
      ...medalLines(game),
      best !== null &&
        (save.gold > best ? phrase("challenge.result.newBest", { best }) : phrase("challenge.best", { score: best })),
      ...game.events,
    ],
    picture: resultPicture(game),
    rows: [
      isInServer(game) && [share, boardButton(week)],
      [LEAVE_RUN, button("🔄", phrase("challenge.again"), START_RUN.action)],
    ],
  };
}

/** The rank is told only if it is this run's, and not that of a better one before it. */
export function resultCard(game: Game, table: Standings | undefined): Screen {
  const { name, gold: score } = game.save;
  const { twist } = challengeOf(game.save);
  const isRanked = table?.mine?.value === score && table.total > 1 && !table.mine.orLower;
  return {
    audience: "channel",
    title: phrase("challenge.title", { twist }),
    lines: [
      md`${trophyFor(twist, score)} ${phrase("challenge.card.score", { name, score })}`,
      isRanked && table.mine && phrase("challenge.card.rank", { rank: table.mine.rank, total: table.total }),
      md`> ${twist.description}`,
      md`-# ${phrase("challenge.card.dare")}`,
    ],
    picture: resultPicture(game),
    rows: [[JOIN]],
  };
}

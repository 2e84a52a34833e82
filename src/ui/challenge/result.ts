import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { runResult, starsFor } from "../../services/challenge/results.ts";
import { challengeOf } from "../../services/challenge/weeks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { unseenMorning } from "../../services/kernel/notices.ts";
import { isInServer } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { farmerOf } from "../common/scenes.ts";
import type { Picture, Screen } from "../screen.ts";
import { boardButton, LEAVE_RUN, START_RUN, starRow, TRY_CHALLENGE, twistPicture } from "./pieces.ts";

/** What the picture shows, by the number of stars. */
const TROPHIES = ["🏁", "⭐", "🌟", "🏆"];

function resultPicture(game: Game): Picture {
  const { name, gold: score } = game.save;
  const { twist } = challengeOf(game.save);
  const look = { theme: "record", farmer: farmerOf(game), subject: TROPHIES[starsFor(twist, score)] ?? "🏆" } as const;
  const poster = twistPicture(twist, phrase("challenge.result.caption", { name, score }), look);
  return { ...poster, alt: phrase("challenge.result.picture", { name, score }) };
}

function nextStarLines({ save }: Game): Param[] {
  const { twist } = challengeOf(save);
  const stars = starsFor(twist, save.gold);
  const needed = twist.stars[stars];
  if (needed === undefined) return [];
  return [
    phrase("challenge.result.next", { missing: needed - save.gold, stars: starRow(stars + 1) }),
    md`-# 💡 ${stars === 0 ? twist.hint : phrase("challenge.result.tip", { stars })}`,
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
      md`${phrase("challenge.result.score", { score: save.gold })} ${starRow(starsFor(twist, save.gold))}`,
      bag > 0 && md`-# ${phrase("challenge.result.bag", { gold: bag })}`,
      ...nextStarLines(game),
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
      md`${phrase("challenge.card.score", { name, score })} ${starRow(starsFor(twist, score))}`,
      isRanked && table.mine && phrase("challenge.card.rank", { rank: table.mine.rank, total: table.total }),
      md`> ${twist.description}`,
      md`-# ${phrase("challenge.card.dare")}`,
    ],
    picture: resultPicture(game),
    rows: [[TRY_CHALLENGE]],
  };
}

// The menu that opens from the map, and the player's results.
import { arenaContent } from "../../content/arena/built-in.ts";
import { md, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { attributesOf, experienceOf, nextLevelAt } from "../../services/arena/creature.ts";
import { questionsToReview } from "../../services/arena/decks.ts";
import { overallTally, RANKED_FROM, WHOLE_SHARE } from "../../services/arena/results.ts";
import { activeJourney, ITEMS } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { standingsLines } from "../common/standings.ts";
import { bar } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { reportLines } from "./marks.ts";
import {
  attributeLines,
  creatureLine,
  itemLine,
  OPTIONS,
  progressLine,
  RANKING,
  RESULTS,
  RESUME_ARENA,
  START_SCREEN,
  tallyLine,
} from "./pieces.ts";
import { startScreen } from "./start.ts";

export function arenaMenuScreen(game: Game): Screen {
  const journey = activeJourney(game);
  if (!journey) return startScreen(game);
  const experience = experienceOf(journey.tally);
  const needed = nextLevelAt(journey);
  return {
    title: md`${arenaContent().trainers[journey.gender].emoji} ${journey.trainer}`,
    lines: [...game.events, game.events.length > 0 && "", progressLine(journey), tallyLine(journey.tally)],
    fields: [
      {
        name: phrase("arena.menu.creature"),
        lines: [
          creatureLine(journey),
          needed !== undefined &&
            md`${bar(experience / needed)} ${phrase("arena.menu.experience", { experience, needed })}`,
          ...attributeLines(attributesOf(journey)),
        ],
      },
      game.events.length === 0 && {
        name: phrase("arena.menu.items"),
        lines: ITEMS.map((item) => itemLine(item, journey.items[item])),
      },
    ],
    rows: [
      [button("🎓", phrase("arena.button.tip"), action("arena-dica")), RESULTS, RANKING],
      [RESUME_ARENA, OPTIONS, START_SCREEN],
    ],
  };
}

export function resultsScreen(game: Game): Screen {
  return {
    title: phrase("arena.results.title"),
    lines: [
      phrase("arena.results.overall", { tally: tallyLine(overallTally(game)) }),
      ...reportLines(game),
      "",
      phrase("arena.results.toReview", { count: questionsToReview(game) }),
    ],
    rows: [[RESUME_ARENA, RANKING]],
  };
}

export function rankingScreen(board: "right" | "wins", standings: Standings): Screen {
  const other = board === "right" ? "wins" : "right";
  return {
    title: md`🏆 ${phrase(`arena.ranking.${board}`)}`,
    lines: [
      ...standingsLines(standings, (value) => phrase("arena.ranking.share", { share: value / WHOLE_SHARE })),
      md`-# ${phrase("arena.ranking.minimum", RANKED_FROM)}`,
    ],
    rows: [
      [button("🔀", phrase(`arena.ranking.${other}`), action("arena-ranking", { vitorias: other === "wins" }))],
      [RESUME_ARENA, RESULTS],
    ],
  };
}

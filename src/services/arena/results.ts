// What a player has done through all their journeys, so that deleting one wipes no bad result.
import { z } from "zod";
import { arenaContent, type Tip } from "../../content/arena/built-in.ts";
import type { Question } from "../../content/arena/question.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { derivedDice, shuffled } from "../kernel/random.ts";
import { setScore } from "../together/scores.ts";
import { markAnswer } from "./marks.ts";
import { type AnswerCount, type Journey, NO_TALLY, tallySchema } from "./state.ts";

export const ARENA_BOARDS = { right: "arena-acertos", wins: "arena-vitorias" } as const;
/** So that one lucky answer tops no board. */
export const RANKED_FROM = { answers: 20, battles: 3 } as const;
/** Boards hold whole numbers, and this one is a share of 100%. */
export const WHOLE_SHARE = 10_000;

/** Loose, so that the counts by subject which older saves hold stay in their export. */
const results = definePart("arena-results", z.looseObject({ tally: tallySchema }), { tally: NO_TALLY });

const tipsRead = definePart("arena-tips", z.int(), 0);

export function overallTally({ save }: Game): Readonly<AnswerCount> {
  return results.read(save).tally;
}

function count(game: Game, journey: Journey, field: keyof AnswerCount): void {
  journey.tally[field] += 1;
  results.edit(game.save, ({ tally }) => {
    tally[field] += 1;
  });
  const { answers, right, wins, losses } = overallTally(game);
  if (answers < RANKED_FROM.answers) return;
  setScore(game, ARENA_BOARDS.right, Math.round((WHOLE_SHARE * right) / answers));
  if (wins + losses >= RANKED_FROM.battles)
    setScore(game, ARENA_BOARDS.wins, Math.round((WHOLE_SHARE * wins) / (wins + losses)));
}

export function countAnswer(game: Game, journey: Journey, question: Question, isRight: boolean): void {
  count(game, journey, "answers");
  if (isRight) count(game, journey, "right");
  markAnswer(game, question, isRight);
}

export function countBattle(game: Game, journey: Journey, isWon: boolean): void {
  count(game, journey, isWon ? "wins" : "losses");
}

/** Each player gets every tip, in an order of their own, before any comes again. */
export function nextTip({ save }: Game): Tip | undefined {
  const tips = shuffled(derivedDice(save.seed, "arena-tips", 0), arenaContent().tips);
  const read = tipsRead.read(save);
  tipsRead.write(save, read + 1);
  return tips[read % tips.length];
}

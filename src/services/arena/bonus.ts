import type { Game } from "../kernel/game.ts";
import type { Frozen } from "../kernel/parts.ts";
import { payGold } from "../side-games.ts";
import { giveItem } from "./items.ts";
import { tileId } from "./map.ts";
import type { ArenaItem, BonusQuiz, Journey } from "./state.ts";

export const QUIZ_LENGTH = 5;
const GOLD_PER_RIGHT_ANSWER = 5;

/** Each prize, with the score that it takes. They add up. */
export const QUIZ_PRIZES: readonly (readonly [ArenaItem, number])[] = [
  ["jump", 2],
  ["tip", 3],
  ["twice", 4],
  ["cheat", 5],
];

/** Each quiz on the map is played once a journey. */
export function startQuiz(journey: Journey): BonusQuiz {
  journey.emptied.push(tileId(journey.at));
  return { kind: "bonus", answers: 0, right: 0, verdict: null };
}

export function isFinished({ answers }: Frozen<BonusQuiz>): boolean {
  return answers >= QUIZ_LENGTH;
}

export function scoreAnswer(game: Game, journey: Journey, quiz: BonusQuiz, isRight: boolean): void {
  quiz.answers += 1;
  quiz.right += Number(isRight);
  if (!isFinished(quiz)) return;
  for (const [item, score] of QUIZ_PRIZES) if (quiz.right >= score) giveItem(game, journey, item);
  if (quiz.right > 0) payGold(game, "arena", GOLD_PER_RIGHT_ANSWER * quiz.right);
}

// What a player has done through all their journeys, so that deleting one wipes no bad result.
import { z } from "zod";
import { arenaContent, type Tip } from "../../content/arena/built-in.ts";
import { MAX_SUBJECTS, type Question } from "../../content/arena/question.ts";
import type { Game } from "../game.ts";
import { definePart } from "../parts.ts";
import { derivedDice, shuffled } from "../random.ts";
import { setScore } from "../together/scores.ts";
import { bankOf } from "./decks.ts";
import { type Journey, NO_TALLY, type Tally, tallySchema } from "./state.ts";

export const ARENA_BOARDS = { right: "arena-acertos", wins: "arena-vitorias" } as const;
/** So that one lucky answer tops no board. */
export const RANKED_FROM = { answers: 20, battles: 3 } as const;
/** Boards hold whole numbers, and this one is a share of 100%. */
export const WHOLE_SHARE = 10_000;
/** Those of the last few banks. */
const KEPT_SUBJECTS = 3 * MAX_SUBJECTS;

const results = definePart(
  "arena-results",
  z.object({ tally: tallySchema, subjects: z.array(z.object({ id: z.string(), answers: z.int(), right: z.int() })) }),
  { tally: NO_TALLY, subjects: [] },
);

const tipsRead = definePart("arena-tips", z.int(), 0);

export function overallTally({ save }: Game): Readonly<Tally> {
  return results.read(save).tally;
}

function count(game: Game, journey: Journey, field: keyof Tally): void {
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

export function countAnswer(game: Game, journey: Journey, { subject }: Question, isRight: boolean): void {
  count(game, journey, "answers");
  if (isRight) count(game, journey, "right");
  if (!subject) return;
  results.edit(game.save, (all) => {
    const { answers, right } = all.subjects.find(({ id }) => id === subject.id) ?? NO_TALLY;
    const others = all.subjects.filter(({ id }) => id !== subject.id).slice(1 - KEPT_SUBJECTS);
    all.subjects = [...others, { id: subject.id, answers: answers + 1, right: right + Number(isRight) }];
  });
}

export function countBattle(game: Game, journey: Journey, isWon: boolean): void {
  count(game, journey, isWon ? "wins" : "losses");
}

export interface SubjectResult extends Pick<Tally, "answers" | "right"> {
  readonly subject: NonNullable<Question["subject"]>;
}

/** For each subject of the bank in use. */
export function resultsBySubject(game: Game): SubjectResult[] {
  const subjects = [...bankOf(game, "battle").values()].flatMap(({ subject }) => subject ?? []);
  return [...new Map(subjects.map((subject) => [subject.id, subject])).values()].map((subject) => {
    const { answers, right } = results.read(game.save).subjects.find(({ id }) => id === subject.id) ?? NO_TALLY;
    return { subject, answers, right };
  });
}

/** Each player gets every tip, in an order of their own, before any comes again. */
export function nextTip({ save }: Game): Tip | undefined {
  const tips = shuffled(derivedDice(save.seed, "arena-tips", 0), arenaContent().tips);
  const read = tipsRead.read(save);
  tipsRead.write(save, read + 1);
  return tips[read % tips.length];
}

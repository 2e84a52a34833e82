// A journey is one trainer's way through the arena's stages. Players and the stored part call it a campaign.
import { z } from "zod";
import { CREATURE_TYPES, GENDERS } from "../../content/arena/built-in.ts";
import { DIFFICULTIES } from "../../content/arena/question.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { playSideGame } from "../side-games.ts";

export const ITEMS = ["cheat", "jump", "tip", "twice"] as const;
export type ArenaItem = (typeof ITEMS)[number];

export const tallySchema = z.object({ answers: z.int(), right: z.int(), wins: z.int(), losses: z.int() });
export type AnswerCount = z.output<typeof tallySchema>;
export const NO_TALLY: Readonly<AnswerCount> = { answers: 0, right: 0, wins: 0, losses: 0 };

/** The last answer, kept until the player has read its explanation. `chosen` indexes the question's alternatives. */
const verdictSchema = z.object({ key: z.string(), chosen: z.int(), isRight: z.boolean() });
export type AnswerResult = z.output<typeof verdictSchema>;

const battleSchema = z.object({
  kind: z.literal("battle"),
  stage: z.int(),
  rival: z.object({ name: z.string(), gender: z.enum(GENDERS), tally: tallySchema }),
  life: z.int(),
  rivalLife: z.int(),
  isAttacking: z.boolean(),
  /** A Twice is waiting for the end of the player's attack. */
  hasExtraTurn: z.boolean(),
  /** What the last turn took off a life: the rival's if the player was attacking. */
  damage: z.int(),
  verdict: verdictSchema.nullable(),
});
export type QuizBattle = z.output<typeof battleSchema>;

const quizSchema = z.object({
  kind: z.literal("bonus"),
  answers: z.int(),
  right: z.int(),
  verdict: verdictSchema.nullable(),
});
export type BonusQuiz = z.output<typeof quizSchema>;

export type ArenaEncounter = QuizBattle | BonusQuiz;

const journeySchema = z.object({
  number: z.int(),
  trainer: z.string(),
  gender: z.enum(GENDERS),
  difficulty: z.enum(DIFFICULTIES),
  creature: z.string(),
  type: z.enum(CREATURE_TYPES),
  level: z.int(),
  tally: tallySchema,
  items: z.record(z.enum(ITEMS), z.int()),
  at: z.object({ area: z.int(), x: z.int(), y: z.int() }),
  /** The tiles whose item or bonus quiz has been taken. */
  emptied: z.array(z.string()),
  stagesWon: z.int(),
  encounter: z.discriminatedUnion("kind", [battleSchema, quizSchema]).nullable(),
});
export type Journey = z.output<typeof journeySchema>;
export type SavedJourney = Frozen<Journey>;

export const arena = definePart(
  "arena",
  z.object({ active: z.int().nullable(), campaigns: z.array(journeySchema), muted: z.boolean() }),
  { active: null, campaigns: [], muted: false },
);

const turn = definePart("arena-turn", z.int(), 0);

/** What once-only buttons carry. It runs on through all journeys, so that a button of one never works in another. */
export function arenaTurn({ save }: Game): number {
  return turn.read(save);
}

export function endArenaTurn(game: Game): number {
  turn.write(game.save, arenaTurn(game) + 1);
  return arenaTurn(game);
}

export function activeJourney({ save }: Game): SavedJourney | undefined {
  const { active, campaigns } = arena.read(save);
  return campaigns.find(({ number }) => number === active);
}

/** One step of the active journey, which `change` may edit. */
export function playJourney<Result>(game: Game, change: (journey: Journey) => Result): Result {
  playSideGame(game, "arena");
  return arena.edit(game.save, ({ active, campaigns }) =>
    change(campaigns.find(({ number }) => number === active) ?? refuse("stale")),
  );
}

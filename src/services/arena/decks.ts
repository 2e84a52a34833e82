// Which question comes next. A deck belongs to the player and not to a battle or a journey, and its open question
// stays open until it is answered: neither fleeing nor starting over draws another.
import { z } from "zod";
import { arenaContent } from "../../content/arena/built-in.ts";
import type { Bank, Difficulty, Question } from "../../content/arena/question.ts";
import { loadStoredBank } from "../../content/arena/stored-bank.ts";
import type { Text } from "../../content/language.ts";
import { memoized } from "../../content/memo.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, type Part } from "../kernel/parts.ts";
import { derivedDice, pick, pickWeighted, shuffled } from "../kernel/random.ts";
import type { StoredPack } from "../kernel/server.ts";
import type { ArenaEncounter } from "./state.ts";

/** How many questions pass before a missed one may come back. */
export const REVIEW_AFTER = 10;
/** At most one question in this many is a review, so that new ones keep coming. */
const REVIEW_EVERY = 3;
const REMOVED_BY_TIP = 2;
const SUBJECT_WEIGHT = 4;
/** By the journey's difficulty, then the question's. */
const DIFFICULTY_WEIGHTS: Record<Difficulty, Record<Difficulty, number>> = {
  facil: { facil: 20, medio: 4, dificil: 1 },
  medio: { facil: 3, medio: 6, dificil: 2 },
  dificil: { facil: 1, medio: 5, dificil: 15 },
};

const deckSchema = z.object({
  drawn: z.int(),
  seen: z.array(z.string()),
  missed: z.array(z.object({ key: z.string(), due: z.int() })),
  open: z.object({ key: z.string(), isReview: z.boolean(), isNarrowed: z.boolean() }).nullable(),
});
type Deck = z.output<typeof deckSchema>;
type DeckName = ArenaEncounter["kind"];

const UNDRAWN: Deck = { drawn: 0, seen: [], missed: [], open: null };
const decks: Record<DeckName, Part<Deck>> = {
  battle: definePart("arena-deck", deckSchema, UNDRAWN),
  bonus: definePart("arena-bonus-deck", deckSchema, UNDRAWN),
};

const teachersBank = memoized(({ source }: StoredPack) => loadStoredBank(source));

export function bankOf({ server }: Pick<Game, "server">, name: DeckName): Bank {
  if (name === "bonus") return arenaContent().bonus;
  const pack = server.packs.find(({ kind }) => kind === "questions");
  return pack ? teachersBank(pack) : arenaContent().questions;
}

export interface Asked {
  readonly question: Question;
  readonly isReview: boolean;
  /** In the order shown. */
  readonly alternatives: readonly Text[];
  /** Those that a Tip took away. */
  readonly removed: readonly Text[];
}

/** A Tip always leaves one wrong alternative, or it would answer for the player. */
export function removedByTip({ alternatives }: Question): number {
  return Math.min(REMOVED_BY_TIP, alternatives.length - 2);
}

/** Undefined too if the bank was replaced by one without it. */
export function openQuestion(game: Game, name: DeckName): Asked | undefined {
  const { open, drawn } = decks[name].read(game.save);
  const question = open && bankOf(game, name).get(open.key);
  if (!question) return undefined;
  // Derived from the seed, which is never exported, so that the save holds no clue to the answer.
  const dice = derivedDice(game.save.seed, `arena-${name}`, drawn);
  const alternatives = question.order ?? shuffled(dice, question.alternatives);
  const wrong = alternatives.filter((alternative) => alternative !== question.right);
  const removed = open.isNarrowed ? shuffled(dice, wrong).slice(0, removedByTip(question)) : [];
  return { question, isReview: open.isReview, alternatives, removed };
}

function turnUp(deck: Deck, key: string): void {
  deck.drawn += 1;
  deck.open = { key, isReview: deck.missed.some((missed) => missed.key === key), isNarrowed: false };
  if (!deck.seen.includes(key)) deck.seen.push(key);
}

function unseen(deck: Deck, bank: Bank): Question[] {
  const seen = new Set(deck.seen);
  const left = [...bank.values()].filter(({ key }) => !seen.has(key));
  if (left.length > 0) return left;
  const last = deck.seen.at(-1);
  deck.seen = [];
  return [...bank.values()].filter(({ key }) => key !== last || bank.size === 1);
}

/** Opens a question, unless one is open. It leans to a difficulty and a subject, but any unseen one may come. */
export function drawQuestion(game: Game, name: DeckName, difficulty: Difficulty, subject?: string): void {
  if (openQuestion(game, name)) return;
  const bank = bankOf(game, name);
  function weighted(question: Question): [string, number] {
    const weight = DIFFICULTY_WEIGHTS[difficulty][question.difficulty ?? "medio"];
    return [question.key, subject && question.subject?.id === subject ? weight * SUBJECT_WEIGHT : weight];
  }
  decks[name].edit(game.save, (deck) => {
    deck.seen = deck.seen.filter((key) => bank.has(key));
    deck.missed = deck.missed.filter(({ key }) => bank.has(key));
    const review = deck.drawn % REVIEW_EVERY === 0 ? deck.missed.find(({ due }) => due <= deck.drawn) : undefined;
    const key = review?.key ?? pickWeighted(game.save, unseen(deck, bank).map(weighted));
    if (key) turnUp(deck, key);
  });
}

/** A question that the player did not get right by themselves comes back later. */
export function closeQuestion(game: Game, name: DeckName, { isLearned }: { isLearned: boolean }): void {
  decks[name].edit(game.save, (deck) => {
    const key = deck.open?.key;
    deck.missed = deck.missed.filter((missed) => missed.key !== key);
    if (key && !isLearned) deck.missed.push({ key, due: deck.drawn + REVIEW_AFTER });
    deck.open = null;
  });
}

/** Draws from the whole bank, and returns whether another question came. */
export function jumpQuestion(game: Game): boolean {
  const key = pick(game.save, [...bankOf(game, "battle").keys()]);
  if (!key || key === decks.battle.read(game.save).open?.key) return false;
  closeQuestion(game, "battle", { isLearned: false });
  decks.battle.edit(game.save, (deck) => turnUp(deck, key));
  return true;
}

export function narrowQuestion({ save }: Game): void {
  decks.battle.edit(save, ({ open }) => {
    if (open) open.isNarrowed = true;
  });
}

export function questionsToReview(game: Game): number {
  const bank = bankOf(game, "battle");
  return decks.battle.read(game.save).missed.filter(({ key }) => bank.has(key)).length;
}

import {
  type ArenaStage,
  type Attributes,
  arenaContent,
  type CreatureType,
  TOP_LEVEL,
} from "../../content/arena/built-in.ts";
import type { Difficulty } from "../../content/arena/question.ts";
import { type Game, record } from "../kernel/game.ts";
import type { AnswerCount, Journey, SavedJourney } from "./state.ts";

/** What levels 2 to 5 take. */
const EXPERIENCE_NEEDED = [35, 80, 125, 165];
const BASE_DAMAGE = 10;
/** Multiplies a rival's life and attack. */
const RIVAL_STRENGTH: Record<Difficulty, number> = { facil: 0.75, medio: 1, dificil: 1.2 };

export function firstLevel(type: CreatureType): number {
  return TOP_LEVEL + 1 - arenaContent().creatures[type].levels.length;
}

export function attributesOf({ type, level }: Pick<Journey, "type" | "level">): Attributes {
  const { levels } = arenaContent().creatures[type];
  return levels[level - firstLevel(type)] ?? levels[0];
}

export function rivalAttributes({ attributes }: ArenaStage, difficulty: Difficulty): Attributes {
  const scaled = (value: number): number => Math.round(value * RIVAL_STRENGTH[difficulty]);
  return { ...attributes, teste: scaled(attributes.teste), codificacao: scaled(attributes.codificacao) };
}

export function damageBetween(attacker: Attributes, defender: Attributes): number {
  return Math.max(1, Math.round((BASE_DAMAGE * attacker.codificacao) / defender.projeto));
}

/** Three wrong answers undo a right one, so guessing earns nothing. */
export function experienceOf({ answers, right, wins, losses }: AnswerCount): number {
  return Math.max(0, 3 * right - (answers - right) + 5 * wins - 2 * losses);
}

/** Undefined at the top level. */
export function nextLevelAt({ level }: SavedJourney): number | undefined {
  return EXPERIENCE_NEEDED[level - 1];
}

/** A level is never lost. */
export function grow(game: Game, journey: Journey): void {
  const level = 1 + EXPERIENCE_NEEDED.filter((needed) => experienceOf(journey.tally) >= needed).length;
  if (level <= journey.level) return;
  journey.level = level;
  record(game, "arena.grew", { creature: journey.creature, level });
}

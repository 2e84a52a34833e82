import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Skill } from "../../content/vocabulary.ts";
import { isPastLastCall } from "./clock.ts";
import { changeEnergy, isTired, TIRED } from "./energy.ts";
import type { Game } from "./game.ts";
import { countIn } from "./parts.ts";
import { perk } from "./perks.ts";
import { chance } from "./random.ts";
import { gainPoint, levelIn } from "./skills.ts";
import { takeTurn } from "./turn.ts";

export type WorkSkill = Exclude<Skill, "combate">;

const WORK_ENERGY = 5;
const LEAST_WORK_ENERGY = 2;
const EXTRA_PERCENT_PER_LEVEL = 4;
const LUCK_PERCENT_PER_LEVEL = 5;

export function energyFor(game: Game, skill: WorkSkill): number {
  return Math.max(LEAST_WORK_ENERGY, WORK_ENERGY - perk(game, `ease-${skill}`));
}

/** One stroke of work: it costs energy and gives a skill point. */
export function work(game: Game, skill: WorkSkill): void {
  takeTurn(game, { tiring: true });
  changeEnergy(game.save, -energyFor(game, skill));
  gainPoint(game, skill);
}

/** Repeated work stops before it can bring on the last chance by surprise. */
export function tiredness({ save }: Game): Phrase | undefined {
  if (isPastLastCall(save)) return phrase("why.late");
  return isTired(save) ? phrase("why.tired") : undefined;
}

/** How many strokes `repeat` would do from here. */
export function strokesLeft(game: Game, skill: WorkSkill): number {
  return Math.max(1, Math.ceil((game.save.energy - TIRED) / energyFor(game, skill)));
}

/** The percent chance of one more, from level and perks. */
export function extraPercent(game: Game, skill: Skill): number {
  return levelIn(game, skill) * EXTRA_PERCENT_PER_LEVEL + perk(game, `yield-${skill}`);
}

/** Which of some rare items come up this time. */
export function rollRare(game: Game, skill: Skill, rare: Readonly<Record<string, number>>): string[] {
  const luck = 1 + (levelIn(game, skill) * LUCK_PERCENT_PER_LEVEL + perk(game, "luck")) / 100;
  return Object.keys(rare).filter((id) => chance(game.save, countIn(rare, id) * luck));
}

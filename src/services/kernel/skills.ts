import { phrase } from "../../content/phrase.ts";
import { unlockedAt } from "../../content/unlocks.ts";
import { SKILLS, type Skill } from "../../content/vocabulary.ts";
import { type Game, record } from "./game.ts";
import { withEntry } from "./maps.ts";

export function pointsIn({ save }: Game, skill: Skill): number {
  return save.skills.get(skill) ?? 0;
}

export function levelIn(game: Game, skill: Skill): number {
  const points = pointsIn(game, skill);
  return game.world.skills[skill].levels.findLastIndex((needed) => points >= needed) + 1;
}

/** How far the player is from this level to the next, from 0 to 1. */
export function progressIn(game: Game, skill: Skill): number {
  const { levels } = game.world.skills[skill];
  const level = levelIn(game, skill);
  const from = levels[level - 1] ?? 0;
  const to = levels[level];
  return to === undefined ? 1 : (pointsIn(game, skill) - from) / (to - from);
}

export function gainPoint(game: Game, skill: Skill): void {
  const before = levelIn(game, skill);
  game.save.skills = withEntry(game.save.skills, skill, pointsIn(game, skill) + 1);
  const level = levelIn(game, skill);
  if (level === before) return;
  record(game, "levelUp", { skill: phrase(`skill.${skill}`), level });
  const unlocked = unlockedAt(game.world, skill, level);
  if (unlocked.length > 0) record(game, "unlocked", { unlocked });
}

export function hasAnyLevel(game: Game): boolean {
  return SKILLS.some((skill) => levelIn(game, skill) > 0);
}

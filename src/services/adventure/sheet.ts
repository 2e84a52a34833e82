// The numbers that follow from a hero's level, attributes and equipment.
import { type Gear, type HeroClass, type HeroSkill, realm } from "../../content/adventure/realm.ts";
import type { GearSlot } from "../../content/adventure/schema.ts";
import { countIn } from "../kernel/parts.ts";
import type { Hero } from "./state.ts";

export const MAX_STARS = 3;
export const PERCENT_PER_STAR = 12;
/** The damage that each point of strength, or of a weapon, adds. */
export const PERCENT_PER_ATTACK = 10;

export function classOf(hero: Pick<Hero, "heroClass">): HeroClass {
  const { classes } = realm();
  return classes.get(hero.heroClass) ?? (classes.all[0] as HeroClass);
}

export function heroLevel({ experience }: Hero): number {
  return 1 + realm().levels.filter((needed) => experience >= needed).length;
}

export function equippedIn(hero: Hero, slot: GearSlot): Gear | undefined {
  return realm().gear.get(hero.equipped[slot] ?? "");
}

export function maxLifeOf(hero: Hero): number {
  return 40 + 6 * heroLevel(hero) + 4 * hero.attributes.vida;
}

export function heroAttack(hero: Hero): number {
  return hero.attributes.forca + (equippedIn(hero, "weapon")?.bonus ?? 0);
}

export function heroDefence(hero: Hero): number {
  return Math.floor(hero.attributes.vida / 2) + (equippedIn(hero, "armour")?.bonus ?? 0);
}

/** Percent chance that an enemy's blow misses. */
export function evasionOf({ attributes }: Hero): number {
  return Math.min(40, 2 * attributes.sorte);
}

/** Percent more coins from a victory. */
export function lootBonusOf({ attributes }: Hero): number {
  return 3 * attributes.sorte;
}

/** Percent off at the shop and the inn. */
export function discountOf({ attributes }: Hero): number {
  return Math.min(45, 3 * attributes.carisma);
}

/** Percent chance of getting away from an ordinary enemy. */
export function escapeOf({ attributes }: Hero): number {
  return Math.min(95, 40 + 4 * attributes.carisma);
}

export function starsIn(hero: Hero, skill: HeroSkill): number {
  return countIn(hero.stars, skill.id);
}

function withStars(skill: HeroSkill, stars: number): HeroSkill {
  if (stars === 0) return skill;
  const improved = (base: number): number => base * (1 + (stars * PERCENT_PER_STAR) / 100);
  const cooldown = stars === MAX_STARS && skill.cooldown > 1 ? skill.cooldown - 1 : skill.cooldown;
  return { ...skill, damage: improved(skill.damage), heal: improved(skill.heal), cooldown };
}

/** The skills learned so far, as trained. The first is the plain attack, which is always ready. */
export function skillsOf(hero: Hero): HeroSkill[] {
  const level = heroLevel(hero);
  return Object.entries(classOf(hero).skills)
    .filter(([, taughtAt]) => taughtAt <= level)
    .map(([id]) => withStars(realm().skills.require(id), countIn(hero.stars, id)));
}

// How a hero is made, and grows.
import { type HeroClass, type HeroSkill, type RealmRegion, realm } from "../../content/adventure/realm.ts";
import type { Attribute } from "../../content/adventure/schema.ts";
import { phrase } from "../../content/phrase.ts";
import { cleanName } from "../account/names.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { isFinal } from "./regions.ts";
import { heroLevel, MAX_STARS, maxLifeOf, skillsOf, starsIn } from "./sheet.ts";
import { atCamp, type Hero, type HeroDraft, heroOf, setHero } from "./state.ts";

export const MAX_HERO_NAME = 24;
export const MAX_HERO_DESCRIPTION = 100;
export const STARTING_POINTS = 4;
const POINTS_PER_LEVEL = 2;

export function createHero(game: Game, heroClass: HeroClass, name: string, description = ""): void {
  if (heroOf(game)) refuse("adventure.hasHero");
  const { kit, regions } = realm();
  const hero: Hero = {
    name: cleanName(name, MAX_HERO_NAME),
    description: description.trim() ? cleanName(description, MAX_HERO_DESCRIPTION) : null,
    heroClass: heroClass.id,
    attributes: heroClass.attributes,
    points: STARTING_POINTS,
    experience: 0,
    life: 0,
    coins: kit.coins,
    potions: kit.potions,
    owned: [],
    equipped: {},
    stars: {},
    region: (regions.all[0] as RealmRegion).id,
    victories: {},
    story: {},
    turns: 0,
    battle: null,
  };
  setHero(game, { ...hero, life: maxLifeOf(hero) });
  record(game, "adventure.born", { hero: hero.name });
}

export function spendPoint(game: Game, attribute: Attribute): void {
  atCamp(game, (hero) => {
    if (hero.points === 0) refuse("adventure.noPoints");
    const wounds = maxLifeOf(hero) - hero.life;
    hero.points--;
    hero.attributes[attribute]++;
    hero.life = maxLifeOf(hero) - wounds;
    record(game, "adventure.raised", {
      attribute: phrase(`adventure.attribute.${attribute}`),
      value: hero.attributes[attribute],
    });
  });
}

export function gainExperience(game: Game, hero: HeroDraft, experience: number): void {
  const levelBefore = heroLevel(hero);
  const knownBefore = skillsOf(hero).map(({ id }) => id);
  hero.experience += experience;
  const level = heroLevel(hero);
  if (level === levelBefore) return;
  const points = (level - levelBefore) * POINTS_PER_LEVEL;
  hero.points += points;
  hero.life = maxLifeOf(hero);
  record(game, "adventure.levelUp", { level, points });
  for (const skill of skillsOf(hero)) if (!knownBefore.includes(skill.id)) record(game, "adventure.learned", { skill });
  for (const region of realm().regions.all) {
    if (!isFinal(region) && region.level > levelBefore && region.level <= level)
      record(game, "adventure.regionOpen", { region });
  }
}

/** Each level allows one session, so training never stands in for battles. */
export function sessionsLeft(hero: Hero): number {
  return skillsOf(hero).reduce((left, skill) => left - starsIn(hero, skill), heroLevel(hero));
}

export function requireLearned(hero: Hero, skill: HeroSkill): HeroSkill {
  return skillsOf(hero).find(({ id }) => id === skill.id) ?? refuse("adventure.notLearned", { skill });
}

export function train(game: Game, skill: HeroSkill): void {
  atCamp(game, (hero) => {
    const stars = starsIn(hero, requireLearned(hero, skill)) + 1;
    if (stars > MAX_STARS) refuse("adventure.mastered", { skill });
    if (sessionsLeft(hero) <= 0) refuse("adventure.noSessions");
    hero.stars[skill.id] = stars;
    record(game, "adventure.trained", { skill, stars });
  });
}

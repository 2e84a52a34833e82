import { type Enemy, type RealmRegion, realm } from "../../content/adventure/realm.ts";
import { type Game, record } from "../kernel/game.ts";
import { countIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { heroLevel } from "./sheet.ts";
import { atCamp, type Hero } from "./state.ts";

export const VICTORIES_FOR_BOSS = 5;

export function heroRegion(hero: Hero): RealmRegion {
  const { regions } = realm();
  return regions.get(hero.region) ?? (regions.all[0] as RealmRegion);
}

/** The seat of the final boss. */
export function isFinal(region: RealmRegion): boolean {
  return region.enemies.length === 0;
}

export function regionBoss(region: RealmRegion): Enemy {
  return realm().enemies.require(region.boss);
}

export function victoriesIn(hero: Hero, region: RealmRegion): number {
  return region.enemies.reduce((total, enemy) => total + countIn(hero.victories, enemy), 0);
}

export function isFreed(hero: Hero, region: RealmRegion): boolean {
  return countIn(hero.victories, region.boss) > 0;
}

/** The regional bosses who still stand between the hero and the final one. */
export function bossesLeft(hero: Hero): number {
  return realm().regions.all.filter((region) => !isFinal(region) && !isFreed(hero, region)).length;
}

export function isBossOpen(hero: Hero, region: RealmRegion): boolean {
  if (isFreed(hero, region)) return false;
  return isFinal(region) ? bossesLeft(hero) === 0 : victoriesIn(hero, region) >= VICTORIES_FOR_BOSS;
}

export function canEnter(hero: Hero, region: RealmRegion): boolean {
  return isFinal(region) ? bossesLeft(hero) === 0 : heroLevel(hero) >= region.level;
}

/** The first region whose boss still stands, if the hero can go there. */
export function nextRegion(hero: Hero): RealmRegion | undefined {
  return realm().regions.all.find((region) => !isFreed(hero, region) && canEnter(hero, region));
}

export function moveCamp(game: Game, region: RealmRegion): void {
  atCamp(game, (hero) => {
    if (!canEnter(hero, region)) {
      if (isFinal(region)) refuse("adventure.gatesShut", { bosses: bossesLeft(hero) });
      refuse("adventure.levelTooLow", { what: region, level: region.level });
    }
    hero.region = region.id;
    record(game, "adventure.arrived", { region });
  });
}

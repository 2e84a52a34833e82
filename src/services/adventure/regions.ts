import { type Enemy, type Region, realm } from "../../content/adventure/realm.ts";
import { type Game, record } from "../kernel/game.ts";
import { countIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { levelOf } from "./sheet.ts";
import { atCamp, type Hero } from "./state.ts";

export const VICTORIES_FOR_BOSS = 5;

export function regionOf(hero: Hero): Region {
  const { regions } = realm();
  return regions.get(hero.region) ?? (regions.all[0] as Region);
}

/** The seat of the final boss. */
export function isFinal(region: Region): boolean {
  return region.enemies.length === 0;
}

export function bossOf(region: Region): Enemy {
  return realm().enemies.require(region.boss);
}

export function victoriesIn(hero: Hero, region: Region): number {
  return region.enemies.reduce((total, enemy) => total + countIn(hero.victories, enemy), 0);
}

export function isFreed(hero: Hero, region: Region): boolean {
  return countIn(hero.victories, region.boss) > 0;
}

/** The regional bosses who still stand between the hero and the final one. */
export function bossesLeft(hero: Hero): number {
  return realm().regions.all.filter((region) => !isFinal(region) && !isFreed(hero, region)).length;
}

export function isBossOpen(hero: Hero, region: Region): boolean {
  if (isFreed(hero, region)) return false;
  return isFinal(region) ? bossesLeft(hero) === 0 : victoriesIn(hero, region) >= VICTORIES_FOR_BOSS;
}

export function canEnter(hero: Hero, region: Region): boolean {
  return isFinal(region) ? bossesLeft(hero) === 0 : levelOf(hero) >= region.level;
}

/** The first region whose boss still stands, if the hero can go there. */
export function nextRegion(hero: Hero): Region | undefined {
  return realm().regions.all.find((region) => !isFreed(hero, region) && canEnter(hero, region));
}

export function travel(game: Game, region: Region): void {
  atCamp(game, (hero) => {
    if (!canEnter(hero, region)) {
      if (isFinal(region)) refuse("adventure.gatesShut", { bosses: bossesLeft(hero) });
      refuse("adventure.levelTooLow", { what: region, level: region.level });
    }
    hero.region = region.id;
    record(game, "adventure.arrived", { region });
  });
}

// What a victory brings, to the hero and to the farm.

import { type RealmRegion, realm } from "../../content/adventure/realm.ts";
import { spriteOf } from "../../content/sprites.ts";
import { achieve } from "../feats/feats.ts";
import { type Game, record } from "../kernel/game.ts";
import { countIn } from "../kernel/parts.ts";
import { chance } from "../kernel/random.ts";
import { awardTrophy, payGold, payRareSeed } from "../side-games.ts";
import { enemyOf, isBossBattle, RANK_SCALES } from "./fighters.ts";
import { enterHall } from "./hall.ts";
import { gainExperience } from "./hero.ts";
import { bossesLeft, heroRegion, isFinal, regionBoss, VICTORIES_FOR_BOSS, victoriesIn } from "./regions.ts";
import { lootBonusOf } from "./sheet.ts";
import type { Battle, HeroDraft } from "./state.ts";
import { findPotion } from "./supplies.ts";

const DROP_PERCENT = 10;

function bringPeace(game: Game, hero: HeroDraft, region: RealmRegion): void {
  awardTrophy(game, "aventura");
  payRareSeed(game, "aventura");
  payGold(game, "aventura", region.prize);
  enterHall(game, hero, "won");
}

function freeRegion(game: Game, hero: HeroDraft, region: RealmRegion): void {
  record(game, "adventure.freed", { region, bosses: bossesLeft(hero) });
  payGold(game, "aventura", region.prize);
  const boss = regionBoss(region);
  achieve(game, { kind: "regionBoss", id: boss.id, name: boss.name, sprite: spriteOf(boss) });
}

export function claimVictory(game: Game, hero: HeroDraft, battle: Battle): "won" | "peace" {
  const enemy = enemyOf(battle);
  const region = heroRegion(hero);
  const isBoss = isBossBattle(hero, battle);
  if (isBoss && isFinal(region)) {
    bringPeace(game, hero, region);
    return "peace";
  }
  const { reward } = RANK_SCALES[battle.rank];
  const experience = Math.round(enemy.experience * reward);
  const coins = Math.round(enemy.coins * reward * (1 + lootBonusOf(hero) / 100));
  hero.battle = null;
  hero.victories[enemy.id] = countIn(hero.victories, enemy.id) + 1;
  hero.coins += coins;
  record(game, "adventure.won", { enemy: enemy.name, experience, coins });
  if (isBoss || chance(game.save, DROP_PERCENT + lootBonusOf(hero))) {
    findPotion(game, hero, realm().potions.require(enemy.potion));
  }
  gainExperience(game, hero, experience);
  if (isBoss) freeRegion(game, hero, region);
  else if (victoriesIn(hero, region) === VICTORIES_FOR_BOSS)
    record(game, "adventure.bossOpen", { boss: regionBoss(region) });
  return "won";
}

import { realm } from "../../../content/adventure/realm.ts";
import { phrase } from "../../../content/phrase.ts";
import { enemyOf, fullLifeOf, isBossBattle } from "../../../services/adventure/fighters.ts";
import { bossOf, canEnter, isFinal, isFreed, regionOf } from "../../../services/adventure/regions.ts";
import { classOf, maxLifeOf } from "../../../services/adventure/sheet.ts";
import type { Battle, Hero } from "../../../services/adventure/state.ts";
import type { Picture } from "../../screen.ts";

export function battlePicture(hero: Hero, battle: Battle): Picture {
  const [enemy, region] = [enemyOf(battle), regionOf(hero)];
  return {
    alt: phrase("adventure.battle.alt", { hero: hero.name, enemy, region }),
    scene: (t) => ({
      kind: "duel",
      backdrop: isFinal(region) ? "cave" : region.terrain,
      caption: t.show(region),
      left: { name: hero.name, figure: classOf(hero).emoji, life: hero.life, maxLife: maxLifeOf(hero) },
      right: {
        name: t.show(enemy),
        figure: enemy.emoji,
        life: battle.life,
        maxLife: fullLifeOf(enemy, battle.rank),
        big: isBossBattle(hero, battle),
      },
    }),
  };
}

export function mapPicture(hero: Hero): Picture {
  const here = regionOf(hero);
  return {
    alt: phrase("adventure.map.alt", { region: here }),
    scene: (t) => ({
      kind: "map",
      sky: { season: "verao", weather: "sol", hour: 12 },
      title: t("adventure.map.title"),
      farmer: {},
      regions: realm().regions.all.map((region) => ({
        name: t.show(region),
        emoji: region.emoji,
        terrain: region.terrain,
        here: region === here,
        locked: !canEnter(hero, region),
        places: [{ emoji: isFreed(hero, region) ? "🗝️" : bossOf(region).emoji, here: false }],
      })),
    }),
  };
}

/** The story ends with the rain set free. */
export function peacePicture(): Picture {
  return {
    alt: phrase("adventure.end.alt"),
    scene: (t) => ({
      kind: "map",
      sky: { season: "primavera", weather: "chuva", hour: 12 },
      title: t("adventure.map.freed"),
      farmer: {},
      regions: realm().regions.all.map((region) => ({
        name: t.show(region),
        emoji: region.emoji,
        terrain: region.terrain,
        here: isFinal(region),
        locked: false,
        places: [{ emoji: "🎉", here: false }],
      })),
    }),
  };
}

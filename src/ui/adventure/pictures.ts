import { type RealmRegion, realm } from "../../content/adventure/realm.ts";
import { type BareKey, phrase } from "../../content/phrase.ts";
import { spriteOf } from "../../content/sprites.ts";
import type { MapScene } from "../../pictures/scene.ts";
import { enemyOf, fullLifeOf, isBossBattle } from "../../services/adventure/fighters.ts";
import { canEnter, heroRegion, isFinal, isFreed, regionBoss } from "../../services/adventure/regions.ts";
import { classOf, maxLifeOf } from "../../services/adventure/sheet.ts";
import type { Battle, Hero } from "../../services/adventure/state.ts";
import type { Picture } from "../screen.ts";

export function battlePicture(hero: Hero, battle: Battle): Picture {
  const enemy = enemyOf(battle);
  const region = heroRegion(hero);
  return {
    alt: phrase("adventure.battle.alt", { hero: hero.name, enemy, region }),
    scene: (t) => ({
      kind: "duel",
      backdrop: isFinal(region) ? "cave" : region.terrain,
      caption: t.show(region),
      left: { name: hero.name, figure: classOf(hero).emoji, life: hero.life, maxLife: maxLifeOf(hero) },
      right: {
        name: t.show(enemy),
        figure: spriteOf(enemy),
        life: battle.life,
        maxLife: fullLifeOf(enemy, battle.rank),
        big: isBossBattle(hero, battle),
      },
    }),
  };
}

type RegionMarker = Pick<MapScene["regions"][number], "here" | "locked"> & { readonly sign: string };

function realmScene(
  title: BareKey,
  weather: MapScene["sky"]["weather"],
  marker: (region: RealmRegion) => RegionMarker,
): Picture["scene"] {
  return (t) => ({
    kind: "map",
    sky: { season: "verao", weather, hour: 12 },
    title: t.show({ key: title }),
    farmer: {},
    regions: realm().regions.all.map((region) => {
      const { sign, ...state } = marker(region);
      const { emoji, terrain } = region;
      return { ...state, name: t.show(region), emoji, terrain, places: [{ sprite: sign, here: false }] };
    }),
  });
}

export function realmMapPicture(hero: Hero): Picture {
  const here = heroRegion(hero);
  return {
    alt: phrase("adventure.map.alt", { region: here }),
    scene: realmScene("adventure.map.title", "sol", (region) => ({
      here: region === here,
      locked: !canEnter(hero, region),
      sign: isFreed(hero, region) ? "🗝️" : spriteOf(regionBoss(region)),
    })),
  };
}

/** The story ends with the rain set free. */
export function peacePicture(): Picture {
  return {
    alt: phrase("adventure.end.alt"),
    scene: realmScene("adventure.map.freed", "chuva", (region) => ({
      here: isFinal(region),
      locked: false,
      sign: "🎉",
    })),
  };
}

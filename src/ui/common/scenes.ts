// What the pictures show of a save.

import { standingAfter } from "../../content/landmarks.ts";
import { lookOf, type Somebody } from "../../content/looks.ts";
import { phrase } from "../../content/phrase.ts";
import { type HomeArea, SPOTS_OF } from "../../content/spots.ts";
import { spriteOf } from "../../content/sprites.ts";
import type { TreeStage } from "../../content/story.ts";
import type { Translator } from "../../content/translator.ts";
import { CABIN, CLOTHING_SLOTS, FARM } from "../../content/vocabulary.ts";
import { heldItem, isPlace, type Region, type Site } from "../../content/world.ts";
import type {
  BuiltLandmark,
  Decoration,
  DrawnPlot,
  Farm,
  Farmer,
  Grove,
  Hud,
  Person,
  Setting,
  Sky,
  Village,
} from "../../pictures/scene.ts";
import { wornOn } from "../../services/bag/wardrobe.ts";
import { fullEnergyOf, monstersIn } from "../../services/cave/combat.ts";
import { stanceOf } from "../../services/cave/stances.ts";
import { animalsKept } from "../../services/farm/animals.ts";
import { dryPlots } from "../../services/farm/care.ts";
import { growthOf, plotCount } from "../../services/farm/field.ts";
import { benches } from "../../services/farm/greenhouse.ts";
import { bearsOn, plantedTrees } from "../../services/farm/orchard.ts";
import { pieceAt } from "../../services/home/decoration.ts";
import { farmerLook } from "../../services/home/identity.ts";
import { petOf, strays } from "../../services/home/pets.ts";
import { seasonOf } from "../../services/kernel/calendar.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import { hourOf } from "../../services/kernel/clock.ts";
import { meets } from "../../services/kernel/conditions.ts";
import { floorIn } from "../../services/kernel/depth.ts";
import { MAX_ENERGY } from "../../services/kernel/energy.ts";
import type { Fight } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, heldItems } from "../../services/kernel/inventory.ts";
import { projectsFinished } from "../../services/kernel/landmarks.ts";
import type { Morning } from "../../services/kernel/notices.ts";
import { weatherOn } from "../../services/kernel/weather.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { waresAt } from "../../services/shop/shop.ts";
import { sizeOf } from "../../services/shop/upgrades.ts";
import { treeStage } from "../../services/valley/old-ipe.ts";
import { villagersHere } from "../../services/valley/routines.ts";
import { farmTitle } from "../home/title.ts";
import { compact, type Picture } from "../screen.ts";
import { datePhrase } from "./status.ts";

const MAX_THINGS = 8;

export function skyOf(game: Game): Sky {
  return { season: seasonOf(game.save.day), weather: weatherOn(game), hour: hourOf(game.save) };
}

function hudOf({ save }: Game, t: Translator): Hud {
  return { date: t.show(datePhrase(save.day)), energy: save.energy, gold: t.show(save.gold) };
}

export function farmerOf(game: Game): Farmer {
  const farmer: Farmer = { look: farmerLook(game) };
  for (const slot of CLOTHING_SLOTS) {
    const item = wornOn(game, slot);
    if (item) farmer[slot] = { emoji: item.emoji, colour: item.colour };
  }
  return farmer;
}

function plotsOf(game: Game): (DrawnPlot | null)[] {
  const dry = new Map(dryPlots(game));
  return Array.from({ length: plotCount(game) }, (_, plot) => {
    const sown = game.save.plantings.get(plot);
    if (!sown) return null;
    const sprite = spriteOf(heldItem(game.world, sown.crop));
    return { sprite, growth: growthOf(game, sown), watered: !dry.has(plot), fertilised: sown.fertiliser > 0 };
  });
}

/** The orchard and the greenhouse. */
function groveOf(game: Game): Grove {
  const { day } = game.save;
  return {
    trees: plantedTrees(game).map((planted) => ({
      form: planted.tree.form,
      grown: day >= planted.grownDay,
      fruit: bearsOn(planted, day) ? spriteOf(heldItem(game.world, planted.tree.fruit)) : undefined,
    })),
    benches: benches(game).map(({ crop, harvestDay }) => (crop && harvestDay !== undefined ? spriteOf(crop) : null)),
  };
}

/** What is seen from the farm: mountains if the world has any, since they tower over the rest, or else its last region. */
function horizonOf({ regions }: Game["world"]): Region["terrain"] {
  const mountains = regions.all.find(({ terrain }) => terrain === "mountain");
  return (mountains ?? regions.all.at(-1) ?? regions.require(FARM)).terrain;
}

function decorationOf(game: Game, area: HomeArea): Decoration {
  const decoration: Decoration = {};
  for (const spot of SPOTS_OF[area]) {
    const piece = pieceAt(game, spot);
    if (piece) decoration[spot] = spriteOf(piece);
  }
  return decoration;
}

export function farmOf(game: Game): Farm {
  const machines = heldItems(game).filter((item) => item.kind === "machine");
  return {
    sky: skyOf(game),
    farmer: farmerOf(game),
    plots: plotsOf(game),
    cabin: Math.min(2, sizeOf(game, "cabin")),
    coop: Math.min(2, sizeOf(game, "coop")),
    barn: Math.min(2, sizeOf(game, "barn")),
    avenue: sizeOf(game, "avenue"),
    animals: animalsKept(game).flatMap(({ animal, count }) => Array<string>(count).fill(spriteOf(animal))),
    machines: machines.filter((item) => !item.waters).map(spriteOf),
    sprinklers: machines.reduce((total, item) => total + (item.waters ? countOf(game, item.id) : 0), 0),
    terrain: horizonOf(game.world),
    grove: groveOf(game),
    decoration: decorationOf(game, "farm"),
    pets: compact([petOf(game), ...strays(game)]).map(spriteOf),
    ipeInBloom: treeStage(game) === "blooming",
  };
}

/** Gold and energy are drawn only where asked for, since other players see this picture too. */
export function farmPicture(game: Game, { withPurse } = { withPurse: false }): Picture {
  const { save } = game;
  return {
    alt: phrase("picture.farm", {
      name: save.name,
      date: datePhrase(save.day),
      planted: save.plantings.size,
      plots: plotCount(game),
    }),
    scene: (t) => ({
      kind: "farm",
      ...farmOf(game),
      hud: withPurse ? hudOf(game, t) : { date: t.show(datePhrase(save.day)) },
      caption: t.show(farmTitle(save)),
    }),
  };
}

/** Without the purse, as a visitor may see it. */
export function cabinPicture(game: Game): Picture {
  const { save } = game;
  const pieces = compact(SPOTS_OF.cabin.map((spot) => pieceAt(game, spot)));
  return {
    alt: phrase("decorate.cabinAlt", { name: save.name, count: pieces.length, pieces }),
    scene: (t) => ({
      kind: "site",
      sky: skyOf(game),
      hud: { date: t.show(datePhrase(save.day)) },
      caption: "",
      farmer: farmerOf(game),
      backdrop: "cabin",
      decoration: decorationOf(game, "cabin"),
      people: [],
      things: [],
    }),
  };
}

export function orchardPicture(game: Game, caption: "orchard.title" | "greenhouse.title"): Picture {
  return {
    alt: phrase("orchard.picture", { trees: plantedTrees(game).length, benches: benches(game).length }),
    scene: (t) => ({
      kind: "orchard",
      ...groveOf(game),
      sky: skyOf(game),
      terrain: horizonOf(game.world),
      hud: { date: t.show(datePhrase(game.save.day)) },
      caption: t(caption),
    }),
  };
}

export function personOf(somebody: Somebody): Person {
  return lookOf(somebody) ?? somebody.emoji;
}

export function isSquare(site: Site): boolean {
  return !isPlace(site) && site.terrain === "village";
}

export function buildingsAround({ world }: Game, square: Site): Village["buildings"] {
  return world.places.all
    .filter(({ region, kind }) => region === square.id && kind !== "beach" && kind !== "cave")
    .map(({ facade, kind, emoji }) => ({ facade: facade ?? (kind === "shop" ? "shop" : "house"), sign: emoji }));
}

/** Nothing from outside enters a challenge run. */
export function landmarksOf(game: Game): BuiltLandmark[] {
  return isChallenge(game.save) ? [] : standingAfter(projectsFinished(game));
}

export function settingOf(game: Game, site: Site, tree?: TreeStage): Setting {
  if (site.id === CABIN) return { backdrop: "cabin", decoration: decorationOf(game, "cabin") };
  if (isPlace(site))
    return { backdrop: site.kind, facade: site.facade, floor: site.kind === "cave" ? floorIn(game, site) : undefined };
  if (!isSquare(site)) return { backdrop: site.terrain };
  return {
    backdrop: site.terrain,
    village: { tree: tree ?? treeStage(game), buildings: buildingsAround(game, site), landmarks: landmarksOf(game) },
  };
}

function thingsAt(game: Game, site: Site): string[] {
  const { world } = game;
  const finds = Object.entries(site.finds).flatMap(([id, { when }]) =>
    meets(game, when, site) ? [world.items.require(id)] : [],
  );
  const others = isPlace(site)
    ? [...monstersIn(game, site), ...(site.kind === "shop" ? waresAt(game, site).map((ware) => ware.item) : [])]
    : world.places.all.filter((place) => place.region === site.id && !isSquare(site)).slice(0, MAX_THINGS / 2);
  return [...new Set([...others, ...finds].map(spriteOf))].slice(0, MAX_THINGS);
}

/** Wherever the player stands. */
export function sitePicture(game: Game): Picture {
  const site = siteOf(game);
  if (site.id === FARM) return farmPicture(game, { withPurse: true });
  return {
    alt: phrase("picture.site", { site, description: site.description }),
    scene: (t) => ({
      kind: "site",
      sky: skyOf(game),
      hud: hudOf(game, t),
      caption: t.show(site),
      farmer: farmerOf(game),
      ...settingOf(game, site),
      people: villagersHere(game).map(personOf),
      things: thingsAt(game, site),
    }),
  };
}

export function mapPicture(game: Game): Picture {
  const { save, world } = game;
  return {
    alt: phrase("picture.map", { world, site: siteOf(game) }),
    scene: (t) => ({
      kind: "map",
      sky: skyOf(game),
      title: t.show(world),
      farmer: farmerOf(game),
      regions: world.regions.all.map((region) => ({
        name: t.show(region),
        emoji: region.emoji,
        terrain: region.terrain,
        here: region.id === save.region,
        places: world.places.all
          .filter((place) => place.region === region.id)
          .map(({ id, emoji }) => ({ sprite: emoji, here: id === save.place })),
      })),
    }),
  };
}

export function fightPicture(game: Game, fight: Fight): Picture {
  const { monster, cave, energy } = fight;
  const { save } = game;
  return {
    alt: phrase("picture.fight", { name: save.name, energy: save.energy, monster, monsterEnergy: energy }),
    scene: (t) => ({
      kind: "duel",
      ...settingOf(game, cave),
      caption: t("combat.where", { cave, floor: floorIn(game, cave) }),
      left: { name: save.name, figure: farmerOf(game), life: save.energy, maxLife: MAX_ENERGY },
      right: {
        name: t.show(monster),
        figure: spriteOf(monster),
        life: energy,
        maxLife: fullEnergyOf(monster),
        big: monster.boss,
        badge: stanceOf(fight) === "heavy" ? "💢" : undefined,
      },
    }),
  };
}

export function morningPicture(game: Game, { forced, harvest }: Morning): Picture {
  const crops = Object.entries(harvest).map(([id, count]) => ({ sprite: spriteOf(heldItem(game.world, id)), count }));
  const afterSleep = crops.length > 0 ? "morning.captionHarvest" : "morning.caption";
  const caption = phrase(forced ? "morning.captionForced" : afterSleep);
  return {
    alt: phrase("picture.morning", { date: datePhrase(game.save.day), caption }),
    scene: (t) => ({
      kind: "morning",
      ...farmOf(game),
      hud: hudOf(game, t),
      caption: t.show(caption),
      forced,
      harvest: crops,
    }),
  };
}

// The largest save that the game has to cope with: every item, a full farm, and the longest names a pack allows.
import { CLOTHING_SLOTS, SKILLS } from "../../src/content/vocabulary.ts";
import { wear } from "../../src/services/bag/wardrobe.ts";
import { buyAnimal, roomIn } from "../../src/services/farm/animals.ts";
import { freePlots } from "../../src/services/farm/field.ts";
import { skipGuide } from "../../src/services/farm/guide.ts";
import { seasonOf } from "../../src/services/kernel/calendar.ts";
import { explore } from "../../src/services/kernel/depth.ts";
import { type Game, TYPED } from "../../src/services/kernel/game.ts";
import { finish } from "../../src/services/kernel/journal.ts";
import { assets } from "../../src/services/kernel/perks.ts";
import { goHome, placesOfKind } from "../../src/services/kernel/whereabouts.ts";
import { advanceStory } from "../../src/services/valley/quests.ts";

const SECOND_SPRING = 115;
const MID_SPRING = 16;
const QUESTS_FINISHED = 5;
export const LATE_GAME_KINDS = 300;

/** A pack that adds enough to `campo` for 300 kinds of item, with ids and names at their longest. */
export function crowdedPack(): string {
  const many = <Entry>(
    kind: string,
    count: number,
    entry: (name: string, index: number) => Entry,
  ): Record<string, Entry> =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `${kind}-${index}-`.padEnd(24, "w").padEnd(kind === "roca" ? 24 : 32, "w"),
        entry(`*${kind}_${index}* `.padEnd(40, "W"), index),
      ]),
    );
  const description = "`A` long [story](http://example.com) ".repeat(9).slice(0, 300);
  const items = many("achado", 60, (name, index) => ({
    name,
    description,
    kind: "forage",
    price: 900_000 + index,
    energy: 5,
  }));
  const finds = Object.fromEntries(Object.keys(items).map((id) => [id, {}]));
  return JSON.stringify({
    extends: "campo",
    items,
    crops: many("roca", 30, (name) => ({
      name,
      description,
      seasons: ["primavera"],
      days: 1,
      seedPrice: 999,
      price: 1000,
    })),
    regions: { fazenda: { finds }, ...many("regiao", 8, (name) => ({ name, description })) },
    places: many("lugar", 11, (name) => ({ name, description, region: "fazenda", kind: "house" })),
  });
}

/** Fills the free plots with each of the season's crops in turn. */
function sowEverything(game: Game): void {
  const { save, world } = game;
  const crops = world.crops.all.filter((crop) => crop.seasons.includes(seasonOf(save.day)));
  const sown = { plantedDay: save.day - 1, wateredDay: 0, waterings: 0, fertiliser: 0 };
  save.plantings = new Map(
    freePlots(game).flatMap((plot) => {
      const crop = crops[plot % crops.length];
      return crop ? [[plot, { ...sown, crop: crop.id, harvestDay: save.day + crop.days }] as const] : [];
    }),
  );
}

/** Turns a new campaign into one some weeks in, with a few levels, a fifth of the items and the first upgrades. */
export function makeMidGame(game: Game): void {
  const { save, world } = game;
  Object.assign(save, { day: MID_SPRING, gold: 4350, earned: 12_000 });
  save.skills = new Map(SKILLS.map((skill) => [skill, (world.skills[skill].levels[2] ?? 0) + 1]));
  const some = world.items.all.filter(({ kind }, index) => kind !== "tool" && index % 5 === 0);
  save.inventory = new Map([...save.inventory, ...some.map(({ id }) => [id, 12] as const)]);
  assets.edit(save, ({ upgrades }) => upgrades.push(...world.upgrades.all.slice(0, 2).map(({ id }) => id)));
  skipGuide(game);
  sowEverything(game);
  for (const quest of world.quests.all.slice(0, 2)) finish(game, quest);
  advanceStory(game);
}

/** Turns a new campaign into one in its second year, with everything bought and every plot sown with something else. */
export function makeLateGame(game: Game): void {
  const { save, world } = game;
  Object.assign(save, { day: SECOND_SPRING, gold: 100_000_000, earned: 5_000_000 });
  save.skills = new Map(SKILLS.map((skill) => [skill, (world.skills[skill].levels.at(-1) ?? 0) + 1]));
  save.inventory = new Map(world.items.all.map(({ id, kind }) => [id, kind === "tool" ? 1 : 5000]));
  assets.edit(save, ({ upgrades }) => upgrades.push(...world.upgrades.all.slice(0, -1).map(({ id }) => id)));
  skipGuide(game);

  const walker: Game = { ...game, trigger: { ...TYPED, mayWalk: true } };
  for (const animal of world.animals.all) if (roomIn(game, animal.home) > 1) buyAnimal(walker, animal);
  for (const slot of CLOTHING_SLOTS) {
    const clothing = world.items.all.find((item) => item.slot === slot);
    if (clothing) wear(game, clothing);
  }

  sowEverything(game);
  for (const quest of world.quests.all.slice(0, QUESTS_FINISHED)) finish(game, quest);
  advanceStory(game);
  for (const cave of placesOfKind(game, "cave")) explore(game, cave, Number.MAX_SAFE_INTEGER);
  goHome(game);
  save.clockAt = null;
}

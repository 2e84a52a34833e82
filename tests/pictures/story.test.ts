import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { BUILDS, FARMER_LOOK, FEATURES, HAIRSTYLES, HATS, lookOf, MOODS, OUTFITS } from "../../src/content/looks.ts";
import { TREE_STAGES } from "../../src/content/story.ts";
import { createTranslator } from "../../src/content/translator.ts";
import { FACADES, TERRAINS } from "../../src/content/vocabulary.ts";
import { finish } from "../../src/services/kernel/journal.ts";
import { treeStage, treeStageAt } from "../../src/services/valley/old-ipe.ts";
import { farmPicture, morningPicture, sitePicture } from "../../src/ui/common/scenes.ts";
import { endingPicture } from "../../src/ui/village/pictures.ts";
import { updatePack } from "../services/valley/village.ts";
import { player } from "../support/player.ts";
import { countLooks, pixelsOf } from "./pixels.ts";
import { regions, scenes, sky } from "./scenes.ts";

const english = createTranslator("en");
const PORTRAIT = [0, 0, 240, 240];
const ABOVE_CAPTION = [0, 56, 800, 370];

const portrait = (person, mood = "calm") => ({ kind: "portrait", person, mood });
const square = (village) => ({ ...scenes.site, village: { tree: "grey", buildings: [], ...village } });
const sceneOf = (who, picture) => who.do((game) => picture(game).scene(english));

test.each([
  ["hair", HAIRSTYLES],
  ["build", BUILDS],
  ["outfit", OUTFITS],
  ["hat", HATS],
  ["skin", ["skin0", "skin2", "skin5"]],
  ["features", [[], ...FEATURES.map((feature) => [feature])]],
])("each choice of %s shows in a portrait and on the farmer", async (part, choices) => {
  const looks = choices.map((choice) => ({ ...FARMER_LOOK, [part]: choice }));
  expect(
    await countLooks(
      looks.map((look) => portrait(look)),
      PORTRAIT,
    ),
  ).toBe(choices.length);
  expect(
    await countLooks(
      looks.map((look) => ({ ...scenes.site, farmer: { look } })),
      [80, 280, 110, 130],
    ),
  ).toBe(choices.length);
});

test("every built-in villager has a look of their own, with five expressions", async () => {
  const villagers = new Map(builtInWorlds().all.flatMap((world) => world.villagers.all.map((one) => [one.id, one])));
  expect([...villagers.values()].filter(({ look }) => !look)).toEqual([]);
  const faces = [...villagers.values()].flatMap((villager) => MOODS.map((mood) => portrait(lookOf(villager), mood)));
  expect(await countLooks(faces, PORTRAIT)).toBe(villagers.size * 5);
});

test("a pack's villager takes after their emoji, unless their look says otherwise", () => {
  expect(lookOf({ id: "nena", emoji: "👵🏿" })).toMatchObject({ hair: "bun", skin: "skin0" });
  expect(lookOf({ id: "nena", emoji: "👵🏿", look: { hair: "bob" } })).toMatchObject({ hair: "bob", skin: "skin0" });
  expect(lookOf({ id: "louro", emoji: "🦜" })).toBeUndefined();
});

test("each stage of the tree and each front of a building looks different", async () => {
  const stages = TREE_STAGES.map((tree) => square({ tree }));
  const fronts = FACADES.map((facade) => square({ buildings: [{ facade, sign: "🏠" }] }));
  expect(await countLooks([...stages, ...fronts], ABOVE_CAPTION)).toBe(stages.length + fronts.length);
});

test("the story takes the tree through every stage in order, and each chapter ends on a picture of its own", async () => {
  const ana = player({ at: "vale" });
  const [stages, endings] = [[ana.do(treeStage)], []];
  for (const quest of ana.world.quests.all) {
    expect(sceneOf(ana, farmPicture).ipeInBloom).toBe(false);
    ana.do(finish, quest);
    stages.push(sceneOf(ana, sitePicture).village.tree);
    endings.push(sceneOf(ana, (game) => endingPicture(game, quest)));
  }
  expect([...new Set(stages)]).toEqual(TREE_STAGES);
  expect(sceneOf(ana, farmPicture).ipeInBloom).toBe(true);
  expect(ana.do(treeStageAt, ana.world.quests.require("diagnostico"))).toBe("fenced");
  expect(await countLooks(endings, ABOVE_CAPTION)).toBe(15);
});

test("a world whose story never makes the tree bloom has it in bloom from the start", () => {
  const ana = player();
  updatePack(ana, { quests: { florada: { tree: null } } });
  expect(ana.do(treeStage)).toBe("blooming");
});

test("no picture has blossom before the tree blooms", async () => {
  const noon = { ...sky, hour: 12 };
  const hasBlossom = async (scene) => {
    const pixels = await pixelsOf({ ...scene, sky: noon, things: [], farmer: {} }, [0, 56, 800, 240]);
    const words = new Uint32Array(Uint8Array.from(pixels).buffer);
    // The ink of the petals, as ABGR. Flags and awnings have a little of it.
    return words.filter((colour) => colour === 0xff3ccafc).length > 600;
  };
  const before = [
    ...TERRAINS.flatMap((terrain) => [
      { ...scenes.farm, terrain },
      { ...scenes.site, backdrop: terrain },
    ]),
    ...TREE_STAGES.slice(0, -1).map((tree) => square({ tree })),
    { ...scenes.map, regions: regions(7).map((region) => ({ ...region, emoji: "🌳" })) },
  ];
  for (const scene of before) expect(await hasBlossom(scene), JSON.stringify(scene)).toBe(false);
  expect(await hasBlossom(square({ tree: "blooming" }))).toBe(true);
  expect(await hasBlossom({ ...scenes.farm, ipeInBloom: true })).toBe(true);
});

test("the morning shows the player's own farm", () => {
  const ana = player({ has: { fornalha: 1 } });
  const { kind, hud, caption, ...farm } = sceneOf(ana, farmPicture);
  expect(farm.machines).toHaveLength(1);
  expect(sceneOf(ana, (game) => morningPicture(game, { forced: false, harvest: {} }))).toMatchObject(farm);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { PLACE_KINDS, SEASONS, TERRAINS, WEATHERS } from "../../src/content/vocabulary.ts";
import { brightness, countLooks, pixelsOf } from "./pixels.ts";
import { hud, plots, regions, scenes, sky } from "./scenes.ts";

const { farm, site, map, duel, morning, grid, frame } = scenes;
const BELOW_PANELS = [0, 56, 800, 370];
const TOP_PANELS = [10, 10, 100, 36];

const crop = { sprite: "🥕", growth: 3, watered: false, fertilised: false };
const planted = (change) => ({ plots: farm.plots.with(0, { ...crop, ...change }) });
const lastOf48 = (growth) => ({ plots: plots(48).with(47, { ...crop, growth }) });
const worn = (slot, emoji, colour) => ({ farmer: { [slot]: { emoji, colour } } });
const foe = (change) => ({ right: { ...duel.right, ...change } });
const marked = (change) => ({ markers: [{ x: 1, y: 1, sprite: "🦊", ...change }] });
const moving = (change) => ({ sprites: [{ emoji: "🚀", x: 50, y: 50, size: 20, ...change }] });
const visited = (change) => ({ regions: map.regions.with(3, { ...map.regions[3], ...change }) });

test.each([
  ["season", farm, SEASONS.map((season) => ({ sky: { ...sky, season } }))],
  ["weather", farm, WEATHERS.map((weather) => ({ sky: { ...sky, weather } }))],
  ["hour", farm, Array.from({ length: 21 }, (_, passed) => ({ sky: { ...sky, hour: 6 + passed } }))],
  ["stage of growth", farm, [0, 1, 2, 3].map((growth) => planted({ growth }))],
  ["stage of the last of 48 plots", farm, [0, 1, 2, 3].map(lastOf48)],
  ["crop and its care", farm, [{}, { sprite: "🍅" }, { watered: true }, { fertilised: true }].map(planted)],
  ["building", farm, [{}, { cabin: 1 }, { cabin: 2 }, { coop: 1 }, { coop: 2 }, { barn: 1 }, { barn: 2 }]],
  ["belonging", farm, [{}, { animals: ["🐄"] }, { machines: ["🛢️"] }, { sprinklers: 1 }, { sprinklers: 2 }]],
  ["hat", farm, ["👒", "🧢", "⛑️", "🎩", "👑", "🌸"].map((emoji) => worn("hat", emoji, "#c02b37"))],
  ["shirt", farm, [{ farmer: {} }, worn("shirt", "👕"), worn("shirt", "👕", "#c02b37")]],
  ["pair of boots", farm, [worn("boots", "🥾", "#ffe45e"), worn("boots", "🥾", "#c02b37")]],
  ["backdrop", site, [...TERRAINS, ...PLACE_KINDS].map((backdrop) => ({ backdrop }))],
  ["room", site, ["house", "smithy", "inn", "school"].map((facade) => ({ backdrop: "house", facade }))],
  ["person", site, ["👵", "👵🏿", "👩‍🌾", "🦜"].map((emoji) => ({ people: [emoji] }))],
  ["depth of the cave", site, [1, 3, 5, 7, 9, 11, 16, 21, 26, 31, 501].map((floor) => ({ backdrop: "cave", floor }))],
  ["state of a region", map, [{}, { here: true }, { locked: true }, { places: [] }].map(visited)],
  ["state of a fighter", duel, [{}, { big: true }, { badge: "💥" }, { companion: "🧑" }, { life: 0 }].map(foe)],
  ["morning", morning, [{}, { forced: true }, { harvest: [] }, { harvest: [{ sprite: "🥕", count: 1 }] }]],
  ["tile", grid, [...".,#o~"].map((tile) => ({ tiles: [tile] }))],
  ["mark", grid, [{}, { x: 2 }, { label: "7" }, { dim: true }].map(marked)],
  ["sprite", frame, [{}, { x: 55 }, { size: 30 }, { dim: true }].map(moving)],
])("each %s looks different", async (_, scene, changes) => {
  const variants = changes.map((change) => ({ ...scene, ...change }));
  expect(await countLooks(variants, BELOW_PANELS)).toBe(changes.length);
});

test("a fight is drawn at its depth", async () => {
  expect(await countLooks([1, 5, 10].map((floor) => ({ ...duel, floor })))).toBe(3);
});

test("energy, gold and a fighter's life show", async () => {
  const huds = [{}, { energy: 84 }, { gold: "1" }].map((change) => ({ ...farm, hud: { ...hud, ...change } }));
  expect(await countLooks([...huds, duel, { ...duel, ...foe({ life: 8 }) }])).toBe(5);
});

test("night darkens the land and leaves the panels as they are", async () => {
  const [noon, night] = [12, 24].map((hour) => ({ ...farm, sky: { ...sky, weather: "nublado", hour } }));
  const [bright, dark] = [await pixelsOf(noon, BELOW_PANELS), await pixelsOf(night, BELOW_PANELS)];
  expect(brightness(dark)).toBeLessThan(brightness(bright) * 0.75);
  expect(await countLooks([noon, night], TOP_PANELS)).toBe(1);
});

test("any count, number and text makes a whole picture", { timeout: 30_000 }, async () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 60 }), fc.double());
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant("Wm ".repeat(400)));
  const count = fc.constantFrom(0, 1, 7, 13, 60);
  const isWhole = async (n, m, words, length) => {
    const many = (item) => Array.from({ length }, () => item);
    const shared = { hud: { date: words, energy: n, gold: words }, caption: words, title: words };
    const fighter = { name: words, figure: words, life: n, maxLife: m, badge: words, companion: words };
    const places = many({ sprite: words, here: false });
    for (const scene of [
      { ...farm, plots: plots(length), cabin: n, coop: m, sprinklers: n, animals: many(words), machines: many(words) },
      { ...site, backdrop: "cave", floor: n, people: many(words), things: many(words) },
      { ...map, regions: regions(length).map((region) => ({ ...region, name: words, places })) },
      { ...duel, left: fighter, right: fighter },
      { ...morning, harvest: many({ sprite: words, count: n }) },
      { ...grid, tiles: many(words), markers: many({ x: n, y: m, sprite: words, label: words }) },
      { ...frame, width: n, height: m, left: words, right: words, hearts: n, bar: m, ...moving({ x: n, size: m }) },
    ]) {
      expect(brightness(await pixelsOf({ ...scene, ...shared })), scene.kind).toBeGreaterThan(10);
    }
  };
  await fc.assert(fc.asyncProperty(number, number, text, count, isWhole), { seed: 1, numRuns: 15 });
});

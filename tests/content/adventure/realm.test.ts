import { expect, test } from "vitest";
import { problemsIn } from "../../../src/content/adventure/check.ts";
import { realm } from "../../../src/content/adventure/realm.ts";
import { adventureSchema, EFFECTS } from "../../../src/content/adventure/schema.ts";
import { builtInWorlds, compiledPack } from "../../../src/content/built-in.ts";
import { overlay } from "../../../src/content/overlay.ts";

const problemsWith = (changes) => problemsIn(adventureSchema.parse(overlay(compiledPack("adventure"), changes)));

test("five regions of five enemies lead to the castle, and each pays more than the one before", () => {
  const { regions, enemies } = realm();
  expect(regions.all.map((region) => region.enemies.length)).toEqual([5, 5, 5, 5, 5, 0]);
  expect(enemies.all).toHaveLength(31);
  for (const reward of ["experience", "coins"]) {
    const paid = regions.all.slice(0, 5).map((region) => region.enemies.map((id) => enemies.require(id)[reward]));
    for (let at = 1; at < 5; at++) expect(Math.min(...paid[at])).toBeGreaterThan(Math.max(...paid[at - 1]));
  }
});

test("no two enemies fight alike, no two classes share a skill, and every effect is in play", () => {
  const { enemies, classes, skills } = realm();
  expect(new Set(enemies.all.map((enemy) => enemy.skills.toSorted().join())).size).toBe(enemies.all.length);
  expect(new Set(classes.all.flatMap((each) => Object.keys(each.skills))).size).toBe(15);
  expect(new Set(skills.all.flatMap(({ effects }) => effects))).toEqual(new Set(EFFECTS));
});

test("every text is written in both languages", () => {
  const textsIn = (value) => {
    if (typeof value !== "object" || value === null) return [];
    return "pt" in value ? [value] : (value.all ?? Object.values(value)).flatMap(textsIn);
  };
  const texts = textsIn(adventureSchema.parse(compiledPack("adventure")));
  expect(texts.length).toBeGreaterThan(200);
  expect(texts.filter(({ pt, en }) => pt === en)).toEqual([]);
});

test.each([
  [{ enemies: { bode: { skills: ["tapa", "coice"] } } }, "enemies.bode: there is no skills.coice"],
  [{ kit: { potions: { cafe: 1 } } }, "kit: there is no potions.cafe"],
  [{ regions: { mata: { boss: "touro" } } }, "enemies.aranha: nothing uses it"],
  [{ regions: { pasto: { level: 2 } } }, "regions.pasto: its level is out of reach"],
  [{ regions: { serra: { enemies: [] } } }, "regions.serra: the last region, and no other, has no enemies"],
  [{ classes: { sentinela: { skills: { tapa: 9 } } } }, "classes.sentinela: more than 5 skills"],
  [
    { skills: { fagulha: { cooldown: 1 } } },
    "classes.aprendiz: the first skill must be an attack of level 1 with no cooldown",
  ],
])("a broken pack is refused, naming the place: %j", (changes, problem) => {
  expect(problemsWith(changes)).toContain(problem);
});

test("both worlds have the tavern, after the village's own places", () => {
  for (const { places } of builtInWorlds().all) {
    const ids = places.all.map(({ id }) => id);
    expect(places.require("estalagem")).toMatchObject({ region: "vale", game: "aventura" });
    expect(ids.indexOf("estalagem")).toBeGreaterThan(ids.indexOf("escola"));
  }
});

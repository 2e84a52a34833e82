import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { BUILT_IN_WORLDS, builtInWorlds } from "../../../src/content/built-in.ts";
import { LANGUAGES } from "../../../src/content/language.ts";
import { packJsonSchema } from "../../../src/content/packs/json-schema.ts";
import { builtInPackSource, starterPack } from "../../../src/content/packs/templates.ts";
import { accepted, problems } from "./packs.ts";

test.each(LANGUAGES)("the starter in %s is valid over either world", (language) => {
  expect(accepted(starterPack(language)).world.villagers.offers("lurdes")).toBe(true);
  expect(problems(starterPack(language).replace("extends: campo", "extends: serra"))).toEqual([]);
});

test.each(BUILT_IN_WORLDS)("%s as one file reads back equal", (id) => {
  expect(accepted(builtInPackSource(id)).world.data).toEqual(builtInWorlds().require(id).data);
});

test("an entry deleted from that file is gone", () => {
  const pack = parse(builtInPackSource("campo"));
  delete pack.places.loja.stock.feno;
  expect(accepted(pack).world.places.require("loja").stock.feno).toBeUndefined();
});

test("the examples in the manual are valid", () => {
  const examples = [...readFileSync("docs/packs.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)];
  expect(examples).not.toEqual([]);
  for (const [, example] of examples) expect(problems(example)).toEqual([]);
});

test("content/pack.schema.json is current: run `npx tsx scripts/generate-pack-schema.ts`", () => {
  expect(readFileSync("content/pack.schema.json", "utf8")).toBe(packJsonSchema());
});

test("the JSON Schema takes whole and partial packs, and not a misspelt field", () => {
  const schema = z.fromJSONSchema(JSON.parse(packJsonSchema()));
  for (const source of [starterPack("pt"), builtInPackSource("serra")])
    expect(schema.safeParse(parse(source)).error).toBeUndefined();
  expect(schema.safeParse({ crops: { uva: { prise: 3 } } }).success).toBe(false);
});

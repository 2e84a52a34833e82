import { expect, test } from "vitest";
import { BUILT_IN_WORLDS, builtInPack, builtInWorlds } from "../../src/content/built-in.ts";
import { worldSchema } from "../../src/content/schema/world.ts";

test.each(BUILT_IN_WORLDS)("%s loses nothing by being parsed at build time and kept as JSON", (id) => {
  expect(builtInWorlds().require(id).data).toStrictEqual(worldSchema.parse(builtInPack(id)));
});

test("what a pack borrows from campo, which is parsed already, parses to the same again", () => {
  const { data } = builtInWorlds().require("campo");
  expect(worldSchema.parse(data)).toEqual(data);
});

import { expect, test } from "vitest";
import { BUILT_IN_WORLDS, builtInPack, builtInWorlds } from "../../src/content/built-in.ts";
import { worldSchema } from "../../src/content/schema/world.ts";

test.each(BUILT_IN_WORLDS)("%s loses nothing by being parsed at build time and kept as JSON", (id) => {
  expect(builtInWorlds().require(id).data).toStrictEqual(worldSchema.parse(builtInPack(id)));
});

import { expect, test } from "vitest";
import { builtInPack } from "../../../src/content/built-in.ts";
import { danglingIn, dropOrphans } from "../../../src/content/packs/orphans.ts";
import { loadStoredPack } from "../../../src/content/packs/stored-pack.ts";
import { worldSchema } from "../../../src/content/schema/world.ts";

test("a stored pack opens without the built-in notes that lead to a place that it removed", () => {
  const open = (changes) => loadStoredPack({ parsed: JSON.stringify({ extends: "campo", ...changes }) });
  const notes = (world) => world.notes.all.map(({ id }) => id);
  const left = notes(open({ places: { escola: null } }));
  expect(notes(open({})).filter((id) => !left.includes(id))).toEqual(["recreio", "chamada"]);
});

test.each(["items", "crops", "places", "villagers", "monsters"])("nothing dangles once %s are removed", (section) => {
  const data = worldSchema.parse(builtInPack("campo"));
  for (const [index, id] of Object.keys(data[section]).entries()) if (index % 3 === 2) delete data[section][id];
  expect([...danglingIn(data)].length).toBeGreaterThan(0);
  dropOrphans(data, () => true);
  expect([...danglingIn(data)]).toEqual([]);
  expect(data).toMatchObject({ kit: {}, digging: {}, museum: {} });
});

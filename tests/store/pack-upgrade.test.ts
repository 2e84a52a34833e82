import { expect, test } from "vitest";
import { loadStoredPack } from "../../src/content/packs/stored-pack.ts";
import { openDatabase } from "../../src/store/open.ts";
import { fixtureDatabase, query, VERSIONS } from "../fixtures/fixture.ts";
import { scratchDatabaseUrl } from "../support/database.ts";

async function withDatabase(url, use) {
  const database = await openDatabase(url);
  return use(database).finally(() => database.close());
}

test("the first release's worlds gain their JSON at the next start, and nothing else changes", async () => {
  const [world] = query(fixtureDatabase({ version: VERSIONS[0] }), `SELECT * FROM "Pack" WHERE kind = 'world'`);
  const row = (kind, id, source) => ({ guildId: "7", kind, id, source, retired: null });
  const others = [
    row("questions", "bank", '{"questions":[]}'),
    row("upload", "1:1", '{"questions":[]}'),
    row("world", "damaged", "a: [b"),
  ];
  const data = [world, row("upload", "1:2", "extends: serra\n"), ...others];
  const url = await scratchDatabaseUrl();
  await withDatabase(url, (database) => database.write((client) => client.pack.createMany({ data })));

  const packs = await withDatabase(url, (database) => database.read((client) => client.pack.findMany()));
  const stored = (id) => packs.find((pack) => pack.id === id);
  expect(world.parsed).toBeUndefined();
  expect(stored(world.id)).toMatchObject(world);
  expect(loadStoredPack(stored(world.id)).name.pt).toBe("Sítio d'Água");
  expect(stored("1:2").parsed).toBe('{"extends":"serra"}');
  for (const other of others) expect(stored(other.id)).toEqual({ ...other, parsed: null });
});

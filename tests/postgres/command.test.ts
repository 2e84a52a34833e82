import { join } from "node:path";
import { expect, test } from "vitest";
import { connectedMachine, exported, machine } from "../cli/command.ts";
import { fixtureDatabase, fixtureWitnesses, VERSIONS } from "../fixtures/fixture.ts";
import { scratchPostgresUrl } from "../support/database.ts";

test("a host checks PostgreSQL, transfers the game, and plays on", async () => {
  const host = await connectedMachine();
  fixtureDatabase({ path: join(host.folder, "data", "vale-do-ipe.db") });
  const env = { DATABASE_URL: scratchPostgresUrl() };
  const doctor = async () => (await host.run(["doctor"], env)).stdout;
  expect(await doctor()).toMatch(
    /ok +database.*\nok +migrations +The next start applies.*\nok +saves.*\nwarn +backups.*pg_dump/,
  );

  expect(await host.run(["transfer", env.DATABASE_URL])).toMatchObject({ code: 0, stderr: "" });
  expect(await doctor()).toMatch(/All are applied/);
  expect((await host.run(["transfer"], env)).stderr).toMatch(/already has data/);

  const bot = await host.startBot(env);
  for (const { id, guildId, exported: before } of fixtureWitnesses(VERSIONS.at(-1)).players) {
    expect(await exported(host.sandbox.user({ id, guildId }))).toMatchObject({ name: before.name, gold: before.gold });
  }
  expect((await bot.stop()).code).toBe(0);
});

test("a transfer with no PostgreSQL address says so", async () => {
  expect(await machine().run(["transfer", "a.db"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/URL/) });
});

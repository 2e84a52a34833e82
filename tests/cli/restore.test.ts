import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listBackups } from "../../src/store/sqlite/backups.ts";
import { contentsOf, execute, fixtureDatabase } from "../fixtures/fixture.ts";
import { connectedMachine, exported, machine, oneLine } from "./command.ts";

const databaseOf = ({ folder }) => join(folder, "data", "vale-do-ipe.db");
const keptBy = (host) => listBackups(databaseOf(host)).find(({ reason }) => reason === "before-restore").path;

test("a backup of a running bot brings back every save, over the log of a crash", async () => {
  const host = await connectedMachine();
  const database = databaseOf(host);
  const bot = await host.startBot();
  const users = await Promise.all(Array.from({ length: 12 }, (_, index) => host.farmer(`Farmer ${index}`)));
  for (const [index, user] of users.entries()) {
    await user.command("coletar", { item: "madeira", vezes: index + 1 });
    await user.command("plantar", { semente: "semente-cenoura" });
    await user.command("pausar");
  }
  const saves = await Promise.all(users.map(exported));
  const rows = contentsOf(database);
  expect((await host.run(["backup", "my copy.db"])).code).toBe(0);

  await Promise.all([...users.map((user) => user.command("dormir")), host.farmer("Latecomer")]);
  await bot.stop("SIGKILL");
  expect(existsSync(`${database}-wal`)).toBe(true);
  expect(await host.run(["restore", "my copy.db"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/saves: 12/),
  });

  expect(readdirSync(join(host.folder, "data"))).toEqual(["backups", "vale-do-ipe.db", "vale-do-ipe.db.lock"]);
  expect(contentsOf(database)).toEqual(rows);
  expect(contentsOf(keptBy(host)).Save.map(({ day }) => day)).toEqual([...Array(12).fill(2), 1]);
  await host.startBot();
  expect(await Promise.all(users.map(exported))).toEqual(saves);
});

test("a file that is not a sound backup is refused, and nothing changes", async () => {
  const host = machine();
  const database = fixtureDatabase({ path: databaseOf(host) });
  const sound = readFileSync(database);
  const at = (name) => join(host.folder, name);
  writeFileSync(at("empty"), "");
  writeFileSync(at("text"), "Dear diary, ".repeat(100));
  writeFileSync(at("cut"), sound.subarray(0, sound.length / 2));
  writeFileSync(at("holed"), Buffer.from(sound).fill(0, sound.length - 4096));
  execute(at("foreign"), "CREATE TABLE recipes (name)");
  execute(fixtureDatabase({ path: at("newer") }), "UPDATE _prisma_migrations SET migration_name = '9999_x'");

  const causes = {
    missing: /no file/,
    empty: /is empty/,
    text: /not a database/,
    cut: /not a sound database/,
    holed: /not a sound database/,
    foreign: /another program's/,
    newer: /newer release/,
  };
  for (const [file, cause] of Object.entries(causes)) {
    expect(await host.run(["restore", file])).toMatchObject({ code: 1, stderr: expect.stringMatching(oneLine(cause)) });
  }
  expect(readFileSync(database).equals(sound)).toBe(true);
  expect(listBackups(database)).toEqual([]);
});

test("a damaged database is replaced by a backup from the list, and its bytes are kept", async () => {
  const host = machine();
  const database = fixtureDatabase({ path: databaseOf(host) });
  const rows = contentsOf(database);
  await host.run(["backup"]);
  const damaged = readFileSync(database).fill(7, 0, 5000);
  writeFileSync(database, damaged);
  expect(await host.run(["doctor"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +database.*restore/),
  });

  const [name] = /vale-do-ipe-[^/]+-manual\.db/.exec((await host.run(["restore"])).stderr);
  expect((await host.run(["restore", name])).code).toBe(0);
  expect(contentsOf(database)).toEqual(rows);
  expect(readFileSync(keptBy(host)).equals(damaged)).toBe(true);
});

test("a backup restores on a new machine", async () => {
  const host = machine();
  const backup = fixtureDatabase();
  expect((await host.run(["restore", backup])).code).toBe(0);
  expect(contentsOf(databaseOf(host))).toEqual(contentsOf(backup));
});

test("backup invents no database, overwrites no file, and leaves PostgreSQL to pg_dump", async () => {
  const host = machine();
  const refusal = async (args, env) => (await host.run(args, env)).stderr;
  expect(await refusal(["backup"])).toMatch(/no database/);
  expect(readdirSync(host.folder)).toEqual([]);
  fixtureDatabase({ path: databaseOf(host) });
  expect(await refusal(["backup", databaseOf(host)])).toMatch(/already exists/);
  for (const args of [["backup"], ["restore", "x"]]) {
    expect(await refusal(args, { DATABASE_URL: "postgresql://localhost/game" })).toMatch(/pg_dump/);
  }
});

import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bankTemplate, starterPack } from "../../src/content/packs/templates.ts";
import { packagePath } from "../../src/package-root.ts";
import { execute, fixtureDatabase } from "../fixtures/fixture.ts";
import { connectedMachine, machine, oneLine } from "./command.ts";

test("--help and --version work whatever the settings, and write nothing", async () => {
  const { run, folder } = machine({ GAME_SPEED: "wrong" });
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  expect(await run(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  expect(await run(["restore", "-h"])).toMatchObject({ code: 0, stdout: expect.stringContaining("check PACK") });
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  [["bakcup"], /no command "bakcup"/],
  [["--force"], /no option --force/],
  [["check"], /check PACK/],
  [["doctor", "now"], /Usage/],
])("%j is a usage error", async (args, complaint) => {
  expect(await machine().run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(oneLine(complaint)) });
});

test.each([
  ["typo.yaml", "id: sitio\nextends: campo\nname: Sítio\nitmes: {}\n", 1, /^typo\.yaml:4: itmes: .*items/],
  ["huge.yaml", "#".repeat(2 ** 20 + 1), 1, /^huge\.yaml: .*1 MB/],
  ["world.yaml", starterPack("en"), 0, /no problems.*world: my-world/],
  ["faulty.csv", "Question,A,B,C,D,Answer\nQ,a,b,c,d,E", 1, /^faulty\.csv: Row 2/],
  ["quiz.csv", bankTemplate("pt"), 0, /no problems.*questions: [1-9]/],
  ["quiz.xlsx", "PK", 1, /CSV/],
])("check reads %s", async (name, content, code, output) => {
  const { run, folder } = machine();
  writeFileSync(join(folder, name), content);
  const result = await run(["check", name]);
  expect(result.stdout + result.stderr).toMatch(output);
  expect(result.code).toBe(code);
});

test("check names a file that it cannot read", async () => {
  expect(await machine().run(["check", "."])).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Cannot read/) });
});

test("the doctor passes a new installation, and creates nothing", async () => {
  const { run, folder } = await connectedMachine();
  const { code, stdout } = await run(["doctor"]);
  expect(stdout.match(/^\S+ +\S+/gm).map((start) => start.replace(/ +/, " "))).toEqual(
    ["settings", "token", "database", "migrations", "saves", "disk", "backups", "pictures"].map(
      (topic) => `ok ${topic}`,
    ),
  );
  expect([code, readdirSync(folder)]).toEqual([0, []]);
});

test("the doctor reports every problem, each with its fix", async () => {
  const { run } = await connectedMachine();
  const path = fixtureDatabase();
  const env = { DATABASE_URL: `file:${path}` };
  chmodSync(path, 0o644);
  expect(await run(["doctor"], env)).toMatchObject({ code: 0, stdout: expect.stringMatching(/warn +database.*chmod/) });

  execute(path, "UPDATE _prisma_migrations SET migration_name = '9999_x'");
  const { code, stdout } = await run(["doctor"], { ...env, DISCORD_TOKEN: "wrong" });
  expect(code).toBe(1);
  expect(stdout).toMatch(/FAIL +token.*Reset Token.*\nFAIL +database.*newer release.*Upgrade/);
  expect((await run(["doctor"], { BACKUP_KEEP: "0" })).stdout).toMatch(oneLine(/FAIL +settings +BACKUP_KEEP must/));
});

test("in a clone, advice names a command that can be typed there", async () => {
  const clone = machine({ npm_lifecycle_event: "start", npm_package_name: "vale-do-ipe" });
  expect((await clone.run(["restore"])).stderr).toContain("npm start -- restore FILE");
  expect((await clone.run(["docter"])).stderr).toContain("See npm start -- --help");
});

test("the database is not taken for its own backup", async () => {
  const host = machine({ DATABASE_URL: "file:game.db" });
  writeFileSync(join(host.folder, "game.db"), "");
  expect(await host.run(["restore", "game.db"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is the database itself"),
  });
});

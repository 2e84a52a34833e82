// What every installation must be able to do.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connectedMachine, exported, machine } from "./command.ts";

test("with no token it serves the sandbox's page, and keeps its data in the working directory", async () => {
  const { folder, start } = machine();
  const bot = start();
  const pageUrl = await bot.printed(/http:\/\/127\.0\.0\.1:\d+\//);

  const page = await (await fetch(pageUrl)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^":]+\.(?:js|css))"/g)].map(([, path]) => new URL(path, pageUrl));
  expect(assets).not.toEqual([]);
  for (const asset of assets) expect((await fetch(asset)).status).toBe(200);

  expect(await bot.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(join(folder, "data"))).toEqual(["backups", "sandbox.db", "sandbox.db.lock"]);
});

test("with a token it plays, draws, backs up, and has the save after a restart", async () => {
  const host = await connectedMachine();
  const bot = await host.startBot();
  const ana = await host.farmer();
  await ana.command("coletar", { item: "madeira" });
  expect((await ana.command("status")).files).toHaveLength(1);
  await ana.command("dormir");

  const data = join(host.folder, "data");
  expect(await host.run(["backup"])).toMatchObject({ code: 0, stderr: "" });
  const readableByOthers = [".", ...readdirSync(data, { recursive: true })].filter(
    (name) => (statSync(join(data, name), { throwIfNoEntry: false })?.mode ?? 0) & 0o077,
  );
  expect(readableByOthers).toEqual([]);

  const { code, stdout, stderr } = await bot.stop();
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /^Created a new database.*vale-do-ipe\.db\nInvite the bot to a server: https:\/\/discord\.com\/oauth2\/authorize\S+\n$/,
  );
  expect(readdirSync(join(data, "backups")).join()).toMatch(/scheduled\.db/);

  await host.startBot();
  const save = await exported(ana);
  expect(save.day).toBe(2);
  expect(save.inventory.madeira).toBeGreaterThan(0);
  expect(await host.run(["doctor"])).toMatchObject({ code: 0, stdout: expect.stringContaining("saves: 1") });
  expect(host.sandbox.refusals).toEqual([]);
});

test("check accepts a pack that extends a built-in world", async () => {
  const { folder, run } = machine();
  writeFileSync(join(folder, "meu mundo.YAML"), "id: sitio\nextends: campo\nname: Sítio\n");
  expect(await run(["check", "meu mundo.YAML"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("no problems"),
    stderr: "",
  });
});

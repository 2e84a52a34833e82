import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/services/kernel/game.ts";
import { DAILY_PRIZE_GOLD, payGold } from "../../../src/services/side-games.ts";
import { scratchSqliteUrl } from "../../support/database.ts";
import { labels } from "../../support/valley.ts";
import { begin, confirm, file, ISLAND, openOffice } from "./office.ts";

test("an export has reset campaigns and log entries, and names nobody else", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await office.admin.command("admin dar", { jogador: ana, item: "ouro", quantidade: 5 });
  await office.confirmed("admin resetar", { jogador: ana });

  const noSave = await ana.command("exportar");
  expect(noSave.files).toEqual([]);
  const held = (await ana.click(noSave, "Download what is held")).files[0].bytes.toString();
  expect(JSON.parse(held)).toMatchObject({
    resetCampaigns: [{ name: "Ana", gold: 505, deletedAt: expect.stringMatching(/Z$/) }],
    adminLog: [{ role: "player", action: "reset a player's campaigns" }, { action: "gave 5 gold" }],
  });
  expect(held).not.toContain(office.admin.id);
  await begin(ana, "Again");
  expect(await ana.save()).toMatchObject({ name: "Again", resetCampaigns: [{ name: "Ana" }] });
});

test("erasing leaves no trace of a player in the database's file", async () => {
  const office = await openOffice({ env: { DATABASE_URL: scratchSqliteUrl() } });
  const zuleika = await office.farmer({ name: "Zuleika", admin: true, locale: "en-US" });
  const bia = await office.farmer({ name: "Beatriz" });
  await zuleika.command("admin dar", { jogador: bia, item: "ouro", quantidade: 5 });
  const reset = await office.confirmed("admin resetar", { jogador: zuleika });
  await begin(zuleika, "Zuleika II");
  await zuleika.command("admin semear", file(`${ISLAND}# by Zuleika`));

  const preview = await zuleika.command("apagar");
  expect(preview.text).toMatch(/1 campaign[\s\S]*1 copy[\s\S]*2 entries/);
  await Promise.all([confirm(zuleika, preview), confirm(zuleika, preview)]);

  expect((await office.admin.click(reset, "Undo")).text).toContain("already undone");
  expect((await office.admin.command("admin registro")).text).toContain("Somebody gave 5 gold");
  expect((await zuleika.command("apagar")).text).toContain("nothing to erase");
  await office.bot.stop();
  const bytes = readFileSync(office.databaseUrl.replace("file:", ""));
  expect([zuleika.id, "Zuleika", "Beatriz"].map((trace) => bytes.includes(trace))).toEqual([false, false, true]);
});

test("erasing touches one server, and the player can start again", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  const alone = await office.farmer({ id: ana.id, guildId: null });
  await office.confirmed("apagar", {}, ana);
  expect([await ana.save(), (await alone.save()).name]).toEqual([undefined, "Ana"]);
  await begin(ana, "Again");
  expect((await ana.save()).name).toBe("Again");
});

test("erasing lifts no bar", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await office.admin.command("admin bloquear", { jogador: ana });
  await office.confirmed("apagar", {}, ana);
  await office.restart({ downMs: 2 * DAY_MS });
  await office.keepHouse();
  expect((await begin(ana, "Again")).text).toContain("barred");
  expect(await office.rows("save")).toEqual([]);
});

test("erasing renews no daily cap, and what it kept goes when the day is over", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  const win = () => ana.arrange((game) => payGold(game, "arena", DAILY_PRIZE_GOLD));
  await win();
  await office.confirmed("apagar", {}, ana);
  await office.keepHouse();
  await begin(ana, "Again");
  await win();
  expect((await ana.save()).gold).toBe(500);

  await office.confirmed("apagar", {}, ana);
  await office.restart({ downMs: DAY_MS });
  await office.keepHouse();
  expect(await office.rows("account")).toEqual([]);
});

test("entries leave the log after 90 days", async () => {
  const office = await openOffice();
  await office.admin.command("admin config", { ritmo: 2 });
  await office.restart({ downMs: 89 * DAY_MS });
  await office.admin.command("admin config", { ritmo: 3 });
  await office.restart({ downMs: DAY_MS + 1000 });
  await office.keepHouse();
  expect(await office.rows("auditEntry")).toMatchObject([{ action: expect.stringContaining('"pace":3') }]);
});

test("in a DM, export and erasure also reach every server, and nobody else", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  const bia = await office.farmer({ name: "Bia" });
  const second = await office.farmer({ id: ana.id, name: "Aninha", guildId: office.sandbox.addGuild() });
  const managed = office.user({ id: ana.id, admin: true, guildId: office.sandbox.addGuild() });
  await managed.command("admin config", { ritmo: 2 });
  const dm = office.user({ id: ana.id, guildId: null, locale: "en-US" });
  expect(labels(await ana.command("apagar")).join()).not.toContain("Todos");

  const { files } = await dm.click(await dm.command("exportar"), "Every server (3)");
  expect(JSON.parse(files[0].bytes.toString()).servers).toMatchObject({
    [ana.guildId]: { name: "Ana" },
    [second.guildId]: { name: "Aninha" },
    [managed.guildId]: { adminLog: [{ role: "admin" }] },
  });
  const preview = await dm.click(await dm.command("apagar"), "Every server (3)…");
  expect(preview.text).toMatch(/2 campaigns[\s\S]*1 entry/);
  await confirm(dm, preview);
  expect([await ana.save(), await second.save(), (await bia.save()).name]).toEqual([undefined, undefined, "Bia"]);
  expect(await office.rows("account", { userId: ana.id })).toEqual([]);
  expect(await office.rows("auditEntry", { adminId: ana.id })).toEqual([]);
});

test("an erasure asks again if a campaign was begun since, and namesakes get buttons of their own", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  const preview = await ana.command("apagar");
  await begin(ana, "Ana");
  expect((await confirm(ana, preview)).text).toMatch(/nothing was erased[\s\S]*2 campaigns/);
  expect(labels(await ana.command("campanha"))).toEqual(expect.arrayContaining(["1. Ana", "2. Ana"]));
});

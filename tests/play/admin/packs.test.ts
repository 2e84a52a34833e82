import { expect, test } from "vitest";
import { parse } from "yaml";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { starterPack } from "../../../src/content/packs/templates.ts";
import { UPLOADS_PER_HOUR } from "../../../src/play/upload-allowance.ts";
import { packFor, restoration } from "../../../src/services/admin/worlds.ts";
import { DAY_MS, HOUR_MS } from "../../../src/services/kernel/game.ts";
import { receive } from "../../../src/services/kernel/inventory.ts";
import { assets } from "../../../src/services/kernel/perks.ts";
import { Refusal } from "../../../src/services/kernel/refusal.ts";
import { writePack } from "../../../src/store/servers.ts";
import { dangerButtons } from "../../support/valley.ts";
import { confirm, file, ISLAND, OKRA, openOffice } from "./office.ts";

const knowsOkra = async (user) => (await user.autocomplete("almanaque", "item", "quiabo roxo")).length > 0;

test("a pack is previewed, survives a restart, is installed once, and is one server's alone", async () => {
  const office = await openOffice();
  const { admin } = office;
  const [ana, stranger] = [await office.farmer(), await office.farmer({ guildId: office.sandbox.addGuild() })];
  const preview = await admin.command("admin semear", file(`\uFEFF${OKRA.replaceAll("\n", "\r\n")}`, "PACK.YAML"));
  expect(preview.text).toMatch(/1 campaign\*\* of \*\*1 player[\s\S]*1 added: .*Purple okra/);
  expect(await knowsOkra(ana)).toBe(false);

  await office.restart();
  const replies = await Promise.all([confirm(admin, preview), confirm(admin, preview)]);
  expect(replies.filter(({ text }) => /is installed[\s\S]*Purple okra/.test(text))).toHaveLength(1);
  expect([await knowsOkra(ana), await knowsOkra(stranger)]).toEqual([true, false]);
  expect(await office.rows("pack")).toMatchObject([
    { kind: "world", id: "campo", parsed: JSON.stringify(parse(OKRA)) },
  ]);
  expect(await office.rows("auditEntry")).toHaveLength(1);
});

test("restoring a world says who holds what it removes, and robs nobody", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await office.confirmed("admin semear", file(OKRA));
  await office.admin.command("admin dar", { jogador: ana, item: "semente-quiabo-roxo", quantidade: 2 });
  await ana.command("plantar", { semente: "semente-quiabo-roxo" });

  const preview = await office.admin.command("admin semear", { mundo: "campo" });
  expect(preview.text).toContain("held by 0, as seed by 1, planted by 1");
  expect((await confirm(office.admin, preview)).text).toMatch(/1 removed: .*Purple okra/);

  await office.restart();
  for (let night = 0; night < 5; night++) await ana.command("dormir");
  expect((await ana.save()).inventory).toMatchObject({ "semente-quiabo-roxo": 1, "quiabo-roxo": expect.any(Number) });
  expect((await office.admin.command("admin semear")).text).toContain("(campo) · built in · 1 campaign");
});

test("goods on the market count as held, once for each campaign", async () => {
  const office = await openOffice();
  await office.confirmed("admin semear", file(OKRA));
  const [ana, bia] = [await office.farmer(), await office.farmer()];
  const listing = { item: "quiabo-roxo", count: 2, unitPrice: 50 };
  for (const seller of [ana, bia]) await seller.arrange(({ save }) => (save.listings = new Map([[1, listing]])));
  await office.admin.command("admin dar", { jogador: bia, item: "quiabo-roxo", quantidade: 1 });
  expect((await office.admin.command("admin semear", { mundo: "campo" })).text).toContain("held by 2, as seed by 0");
});

test("an update lets go of retired entries that no campaign holds, in any way, even one that is reset", async () => {
  const office = await openOffice();
  const hat = (name) => ({ name, kind: "trophy" });
  const items = Object.fromEntries(["bagged", "listed", "worn", "undoable", "unheld"].map((id) => [id, hat(id)]));
  const send = (pack) => office.confirmed("admin semear", file(JSON.stringify({ extends: "campo", ...pack })));
  await send({ items });
  const [ana, bia] = [await office.farmer(), await office.farmer()];
  await ana.arrange((game) => {
    receive(game, "bagged", 1);
    game.save.listings = new Map([[1, { item: "listed", count: 1, unitPrice: 5 }]]);
    assets.edit(game.save, ({ worn }) => (worn.hat = "worn"));
  });
  await bia.arrange((game) => receive(game, "undoable", 1));
  await office.confirmed("admin resetar", { jogador: bia });

  const retired = async () => Object.keys(JSON.parse((await office.rows("pack"))[0].retired).items);
  await send({});
  expect(await retired()).toEqual(Object.keys(items));
  await send({});
  expect(await retired()).toEqual(["bagged", "listed", "worn", "undoable"]);
});

test("an upload is refused once campaigns hold too much that is retired, and restoring is not", () => {
  const campo = builtInWorlds().require("campo");
  const ids = Array.from({ length: 2000 }, (_, index) => `relic${index}`);
  const relic = { ...campo.data.items.pedra, description: { pt: "x".repeat(300), en: "x".repeat(300) } };
  const current = { ...campo, retired: { items: Object.fromEntries(ids.map((id) => [id, relic])) } };
  const server = { packs: [], worlds: new Lookup([current]) };
  expect(() => packFor(server, campo, { source: "" }, new Set(ids))).toThrow(Refusal);
  expect(packFor(server, campo, { source: "" }, new Set()).retired).toBeNull();
  expect(restoration(server, current, new Set(ids)).change.put.retired).toContain("relic1999");
});

test("the cache of servers counts the size of their packs", async () => {
  const office = await openOffice();
  const { servers, database } = office.bot.play;
  const guilds = ["1", "2", "3"];
  async function isFirstKept(source) {
    for (const guildId of guilds) {
      await database.write((client) =>
        writePack(client, guildId, { kind: "questions", id: "bank", source, retired: null }),
      );
      servers.forget(guildId);
    }
    const first = await servers.get("1");
    for (const guildId of guilds) await servers.get(guildId);
    return (await servers.get("1")) === first;
  }
  expect([await isFirstKept(" "), await isFirstKept(" ".repeat(17 * 2 ** 20))]).toEqual([true, false]);
});

test("a starter that lost its id says that it overwrites campo", async () => {
  const { admin } = await openOffice();
  const preview = async (text) => (await admin.command("admin semear", file(text))).text;
  expect(await preview(starterPack("en").replace(/^id: .*\n/m, ""))).toMatch(/overwrites.*Countryside.*`campo`/);
  expect(await preview(starterPack("en"))).not.toContain("overwrites");
});

test("a changed world is downloaded as its pack, with every id of the world that it extends", async () => {
  const office = await openOffice();
  const download = async () => (await office.admin.command("admin modelo", { mundo: "campo" })).files;
  const [whole] = await download();
  await office.confirmed("admin semear", file(OKRA));
  expect((await download()).map(({ name, bytes }) => [name, String(bytes)])).toEqual([
    ["campo.yaml", OKRA],
    ["campo-original.yaml", String(whole.bytes)],
  ]);
  await office.confirmed("admin semear", { mundo: "campo" });
  expect((await download()).map(({ bytes }) => String(bytes))).toEqual([String(whole.bytes)]);
});

test("restoring an untouched world keeps every save and stores nothing; two options are refused", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  expect((await office.confirmed("admin semear", { mundo: "campo" })).text).toContain("Nothing in the world differs");
  expect([(await ana.save()).gold, await office.rows("pack")]).toEqual([500, []]);
  expect((await office.admin.command("admin semear", { mundo: "campo", ...file(OKRA) })).text).toContain("not both");
});

test("a removed world takes nobody new, keeps its players, and goes once it is empty", async () => {
  const office = await openOffice();
  const { admin } = office;
  await office.confirmed("admin semear", file(ISLAND));
  const ana = await office.farmer({ world: "ilha" });
  expect((await admin.command("admin modelo", { mundo: "ilha" })).files[0].bytes.toString()).toBe(ISLAND);
  expect((await admin.command("admin semear", { mundo: "ilha" })).text).toContain("not a built-in world");
  await confirm(admin, await admin.pick(await admin.command("admin semear"), "Remove Ilha"));

  expect(await (await office.farmer({ world: "ilha" })).save()).toBeUndefined();
  await ana.command("dormir");
  expect(await ana.save()).toMatchObject({ world: "ilha", day: 2 });

  await office.confirmed("admin resetar", { mundo: "ilha" });
  await office.restart({ downMs: 2 * HOUR_MS });
  await office.keepHouse();
  expect(await office.rows("pack")).toHaveLength(1);
  await office.restart({ downMs: 7 * DAY_MS });
  await office.keepHouse();
  expect(await office.rows("pack")).toEqual([]);
  expect((await admin.command("admin semear")).text).not.toContain("Ilha");
});

test("sending a removed world again opens it", async () => {
  const office = await openOffice();
  const { admin } = office;
  await office.confirmed("admin semear", file(ISLAND));
  await confirm(admin, await admin.pick(await admin.command("admin semear"), "Remove Ilha"));
  await office.confirmed("admin semear", file(ISLAND));
  expect(await (await office.farmer({ world: "ilha" })).save()).toBeDefined();
});

test("a confirmation is refused if the world changed since its preview, or its file has expired", async () => {
  const office = await openOffice();
  const { admin } = office;
  const overtaken = await admin.command("admin semear", { mundo: "campo" });
  await office.confirmed("admin semear", file(OKRA), office.user({ admin: true }));
  expect((await confirm(admin, overtaken)).text).toContain("Somebody changed this");

  const forgotten = await admin.command("admin semear", file(ISLAND));
  await office.restart({ downMs: DAY_MS + 1000 });
  expect((await confirm(admin, forgotten)).text).toContain("Send it again");
  await office.keepHouse();
  expect(await office.rows("pack")).toMatchObject([{ id: "campo" }]);
});

test("a broken pack has all its problems told, in a file when they do not fit", async () => {
  const office = await openOffice();
  const few = await office.admin.command("admin semear", file(OKRA.replace("primavera", "primavra").replace("5", "x")));
  expect(few.text).toMatch(/2 problems[\s\S]*Line 5 · crops.quiabo-roxo.seasons[\s\S]*primavera[\s\S]*Line 6/);
  expect([few.files, dangerButtons(few)]).toEqual([[], []]);

  const items = Array.from({ length: 80 }, (_, index) => `  thing${index}: { name: Thing ${index}, price: much }\n`);
  const many = await office.admin.command("admin semear", file(`extends: campo\nitems:\n${items.join("")}`));
  expect(many.files[0].bytes.toString()).toContain("items.thing79.price");
  expect(await office.rows("pack")).toEqual([]);
});

test("a spreadsheet's problems name their row, and lead to the spreadsheet's template", async () => {
  const { admin } = await openOffice();
  const refused = await admin.command("admin semear", file("Question,A,B,C,D,Answer\nQ,a,b,c,d,E", "quiz.csv"));
  expect(refused.text).toMatch(/again\.\n\n❌ Row 2, column “Answer”/);
  expect((await admin.click(refused, "Question spreadsheet")).files[0].name).toBe("questions.csv");
});

test("files past the size limit, and past the hour's number, are refused", async () => {
  const office = await openOffice();
  const { play } = office.bot;
  const send = async () => (await office.admin.command("admin semear", file("#".repeat(2 ** 20 + 1)))).text;
  for (let sent = 1; sent < UPLOADS_PER_HOUR; sent++) play.servers.uploads.spend(office.sandbox.guildId, play.now());
  expect(await send()).toContain("1 MB");
  expect(await send()).toMatch(/Try again in \d+ minutes/);
});

test("the templates install as they are, and a question bank has a way back", async () => {
  const office = await openOffice();
  const { admin } = office;
  const sentBack = ({ files: [{ name, bytes }] }) => ({ arquivo: { name, bytes } });
  const starter = await admin.command("admin modelo");
  const preview = await admin.command("admin semear", sentBack(starter));
  expect(preview.text).toMatch(/Compared with .*Countryside[\s\S]*Crops\n🟢 1 added: 🍈\sPassion fruit/);
  expect((await confirm(admin, preview)).text).toContain("is installed");
  const serra = await admin.command("admin semear", sentBack(await admin.command("admin modelo", { mundo: "serra" })));
  expect(serra.text).toContain("Nothing in the world differs");

  const installed = await office.confirmed(
    "admin semear",
    sentBack(await admin.click(starter, "Question spreadsheet")),
  );
  expect(installed.text).toMatch(/this server's \d+ questions/);
  expect(await office.rows("pack", { kind: "questions" })).toMatchObject([{ id: "bank" }]);
  await confirm(admin, await admin.click(await admin.click(installed, "Worlds"), "Use the built-in questions"));
  expect(await office.rows("pack", { kind: "questions" })).toEqual([]);
});

test("an upload still waits after its admin confirms another change", async () => {
  const office = await openOffice();
  const island = await office.admin.command("admin semear", file(ISLAND));
  await office.confirmed("admin semear", { mundo: "campo" });

  await confirm(office.admin, island);
  expect(await office.rows("pack")).toMatchObject([{ kind: "world", id: "ilha" }]);
});

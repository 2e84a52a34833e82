import { expect, test, vi } from "vitest";
import { planReset, undoableResets } from "../../../src/admin/resets.ts";
import { phrase } from "../../../src/content/phrase.ts";
import { startCampaign } from "../../../src/services/account/campaigns.ts";
import { openOffer } from "../../../src/services/account/offers.ts";
import { DAY_MS } from "../../../src/services/kernel/game.ts";
import { MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { setScore } from "../../../src/services/together/scores.ts";
import { FEWEST_PLAYERS } from "../../../src/store/ranges.ts";
import { beginUndo } from "../../../src/store/resets.ts";
import { readTallies } from "../../../src/store/scores.ts";
import { populate } from "../../support/saves.ts";
import { begin, confirm, file, ISLAND, openOffice } from "./office.ts";

test("a player's reset takes all their campaigns, and nothing of them shows in a new game", async () => {
  const office = await openOffice();
  const [ana, bia] = [await office.farmer(), await office.farmer()];
  const anaElsewhere = await office.farmer({ id: ana.id, guildId: office.sandbox.addGuild() });
  const { progress: _, ...fresh } = await ana.save();
  await begin(ana, "Second", "serra");
  const gathered = await ana.command("coletar", { item: "madeira" });

  const preview = await office.admin.command("admin resetar", { jogador: ana });
  expect(preview.text).toContain("**2 campaigns** of **1 player**");
  expect(await ana.save()).toBeDefined();
  await confirm(office.admin, preview);

  expect(await ana.save()).toBeUndefined();
  expect(await office.rows("save", { dueAt: { not: null } })).toEqual([]);
  expect([await bia.save(), await anaElsewhere.save()]).not.toContain(undefined);
  await begin(ana, "Ana");
  await ana.click(gathered, /de novo/i);
  expect({ ...(await ana.save()), progress: undefined, resetCampaigns: [], adminLog: [] }).toEqual(fresh);
});

test("a world's reset keeps the world and the campaigns in others; a server's takes all", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await begin(ana, "Miner", "serra");
  const stranger = await office.farmer({ world: "serra", guildId: office.sandbox.addGuild() });

  await office.confirmed("admin resetar", { mundo: "serra" });
  expect(await ana.save()).toMatchObject({ name: "Ana", otherCampaigns: [] });
  const bia = await office.farmer({ world: "serra" });
  expect((await office.confirmed("admin resetar")).text).toContain("**2 campaigns** deleted");
  expect([await ana.save(), await bia.save()]).toEqual([undefined, undefined]);
  expect(await stranger.save()).toBeDefined();
});

test("both options together are refused, and so is a reset of nothing", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  const both = await office.admin.command("admin resetar", { jogador: ana, mundo: "campo" });
  expect([both.text, both.buttons.map(({ label }) => label)]).toEqual([expect.stringContaining("not both"), ["Admin"]]);
  expect((await office.admin.command("admin resetar", { mundo: "serra" })).text).toContain("nothing to reset");
});

test("a confirmation acts once, and not at all after a cancel", async () => {
  const office = await openOffice();
  const { admin } = office;
  const ana = await office.farmer();
  const cancelled = await admin.command("admin resetar");
  expect((await admin.click(cancelled, "Cancel")).buttons.map(({ label }) => label)).toContain("Admin");
  await confirm(admin, cancelled);
  expect(await ana.save()).toBeDefined();

  const preview = await admin.command("admin resetar");
  await Promise.all([confirm(admin, preview), confirm(admin, preview)]);
  await begin(ana, "Again");
  await confirm(admin, preview);
  expect((await ana.save()).name).toBe("Again");
  expect(await office.rows("reset")).toHaveLength(1);
});

test("an undo brings a campaign back whole, with its listings, once", async () => {
  const office = await openOffice();
  const dora = await office.farmer({ admin: true, locale: "en-US" });
  await dora.command("plantar", { semente: "semente-cenoura" });
  await dora.give({ madeira: 2, pedra: MAX_STACK });
  const listed = (item, count) => ({ item, count, unitPrice: 9 });
  const listings = [listed("madeira", 3), listed("madeira", 4), listed("feno", 1), listed("pedra", 5)];
  await dora.arrange(({ save }) => {
    save.listings = new Map(listings.map((listing, index) => [index + 1, listing]));
  });
  await dora.command("pausar");
  const before = await dora.save();

  const done = await office.confirmed("admin resetar", { jogador: dora }, dora);
  expect(await office.rows("listing", { guildId: dora.guildId })).toEqual([]);
  await office.restart({ downMs: 6 * DAY_MS });
  const replies = await Promise.all([dora.click(done, "Undo"), dora.click(done, "Undo")]);

  expect(replies.filter(({ text }) => text.includes("already undone"))).toHaveLength(1);
  expect({ ...(await dora.save()), adminLog: [] }).toEqual(before);
  expect(await office.rows("listing", { guildId: dora.guildId })).toHaveLength(listings.length);
});

test("a player is told once of a reset, with no campaign left, and of its undo", async () => {
  const office = await openOffice();
  const [ana, away] = [await office.farmer({ locale: "en-US" }), await office.farmer({ locale: "en-US" })];
  const done = await office.confirmed("admin resetar");
  expect((await ana.command("status")).text).toContain("An admin reset a campaign of yours");
  await office.admin.click(done, "Undo");
  await office.restart();

  const { text } = await ana.command("status");
  expect([text.includes("An admin reset"), text.includes("An admin undid")]).toEqual([false, true]);
  expect((await away.command("status")).text).toMatch(/An admin reset[\s\S]*An admin undid/);
  await office.restart();
  expect((await away.command("status")).text).not.toContain("An admin");
});

test("an undo leaves a player who has been away in the campaign that they were in", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await begin(ana, "Miner", "serra");
  await office.admin.click(await office.confirmed("admin resetar", { mundo: "serra" }), "Undo");
  expect((await ana.save()).name).toBe("Miner");
});

test("a reset asks again if it would take a campaign that its preview did not count", async () => {
  const office = await openOffice();
  const [ana] = [await office.farmer(), await office.farmer()];
  const first = await office.admin.command("admin resetar");
  await office.farmer();
  const second = await confirm(office.admin, first);
  expect(second.text).toMatch(/nothing was reset[\s\S]*3 campaigns/);

  await office.confirmed("apagar", {}, ana);
  await office.farmer();
  const third = await confirm(office.admin, second);
  expect(await office.rows("save", { resetId: null })).toHaveLength(3);
  expect((await confirm(office.admin, third)).text).toContain("**3 campaigns** deleted");
});

test("a confirmation outlives a question on another topic, but not a newer one on its own", async () => {
  const office = await openOffice();
  const dora = await office.farmer({ admin: true, locale: "en-US" });
  const install = await dora.command("admin semear", file(ISLAND));
  const older = await dora.command("admin resetar");
  await dora.arrange((game) => openOffer(game, "purchase"));
  await dora.command("admin resetar", { mundo: "campo" });
  await confirm(dora, older);
  await confirm(dora, install);
  expect([await office.rows("reset"), await office.rows("pack")]).toMatchObject([[], [{ id: "ilha" }]]);
});

test("an undo fills free slots only, lists whom it skipped, and can be finished later", async () => {
  const office = await openOffice();
  const { admin } = office;
  const ana = await office.farmer({ locale: "en-US" });
  await begin(ana, "Skipped");
  await office.confirmed("admin resetar");
  await begin(ana, "New one");
  await begin(ana, "New two");

  const undone = await admin.click(await admin.command("admin desfazer"), "Undo 1");
  expect(undone.text).toContain(`@${ana.name} · Skipped`);
  expect(await ana.save()).toMatchObject({ name: "New two", otherCampaigns: [{ name: "Ana" }, { name: "New one" }] });

  await ana.arrange(({ account }) => {
    account.saves = account.saves.filter(({ name }) => name !== "New one");
  });
  await admin.click(await admin.command("admin desfazer"), "Undo 1");
  expect((await ana.save()).otherCampaigns.map(({ name }) => name)).toEqual(["Ana", "Skipped"]);
  expect((await admin.command("admin desfazer")).text).toContain("no reset to undo");
});

test("the campaign that stood in for a reset one stays active after the undo", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await begin(ana, "Miner", "serra");
  const done = await office.confirmed("admin resetar", { mundo: "serra" });
  await ana.command("coletar", { item: "madeira" });
  await office.admin.click(done, "Undo");
  expect(await ana.save()).toMatchObject({ name: "Ana", otherCampaigns: [{ name: "Miner", clockRunning: false }] });
});

test("the list of resets counts up to a thousand campaigns, and the undo tells the exact number", async () => {
  const office = await openOffice();
  const { admin, bot, sandbox } = office;
  await populate(bot.play, { guildId: sandbox.guildId, size: 1000 });
  await office.confirmed("admin resetar");
  const exact = await admin.command("admin desfazer");
  expect(exact.text).toContain("-# 1,000 campaigns");

  await admin.click(exact, "Undo 1");
  await populate(bot.play, { guildId: sandbox.guildId, size: 2, first: 1000 });
  expect((await office.confirmed("admin resetar")).text).toContain("**1,002 campaigns** deleted");
  const list = await admin.command("admin desfazer");
  expect(list.text).toContain("Over 1,000 campaigns");
  expect((await admin.click(list, "Undo 1")).text).toContain("**1,002 campaigns** brought back");
});

test("another server's admin cannot undo a reset", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await office.confirmed("admin resetar");
  const away = office.user({ id: office.admin.id, admin: true, locale: "en-US", guildId: office.sandbox.addGuild() });
  expect((await away.command("admin desfazer")).text).toContain("no reset to undo");
  const [{ id }] = await office.rows("reset");
  await away.command("admin desfazer", { id: Number(id) }, { unchecked: true });
  expect(await ana.save()).toBeUndefined();
});

test("after seven days a reset cannot be undone, and its rows are gone", async () => {
  const office = await openOffice();
  await office.farmer();
  const done = await office.confirmed("admin resetar");
  await office.keepHouse();
  expect(await office.rows("save")).toHaveLength(1);

  await office.restart({ downMs: 7 * DAY_MS });
  expect((await office.admin.click(done, "Undo")).text).toContain("more than 7 days old");
  await office.keepHouse();
  for (const table of ["save", "holding", "skill", "reset", "account"]) expect(await office.rows(table)).toEqual([]);
});

test("a reset that a crash cut short is finished at the next start, over many batches, and can be undone", async () => {
  const office = await openOffice();
  const { play } = office.bot;
  const { guildId } = office.sandbox;
  const start = (session) => {
    const world = session.server.worlds.require("campo");
    startCampaign(session, { name: "Ana", world, region: world.regions.require("fazenda") });
  };
  const players = 4 * FEWEST_PLAYERS + 1;
  await Promise.all(Array.from({ length: players }, (_, id) => play.run([{ guildId, userId: String(id) }], start)));
  const reset = planReset(
    play,
    { guildId, userId: office.admin.id },
    {},
    phrase("admin.log.reset", { scope: phrase("admin.scope.server") }),
  );
  await play.database.write(reset.begin);
  const latecomer = await office.farmer();

  await office.restart();
  await vi.waitFor(async () => expect(await office.rows("save", { resetId: null })).toHaveLength(1), 60_000);
  expect(await latecomer.save()).toBeDefined();
  const undone = await office.admin.click(await office.admin.command("admin desfazer"), "Undo 1");
  expect(undone.text).toContain(`**${players} campaigns** brought back`);
  expect((await office.admin.command("admin estatisticas")).text).toContain(`**${players + 1} players**`);
});

test("an undo that a crash cut short is finished by housekeeping, and no score was touched on the way", async () => {
  const office = await openOffice();
  const { guildId } = office.sandbox;
  const { play } = office.bot;
  await (await office.farmer()).arrange((game) => setScore(game, "week", 7));
  const scores = await office.rows("score");
  await office.confirmed("admin resetar");
  expect([await office.rows("score"), await readTallies(play.database, guildId, ["week"])]).toEqual([
    scores,
    new Map(),
  ]);

  const [reset] = await undoableResets(play, guildId);
  await play.database.write((client) => beginUndo(client, reset));
  await office.keepHouse();
  expect([await office.rows("score"), await office.rows("reset")]).toEqual([scores, []]);
  expect((await readTallies(play.database, guildId, ["week"])).get("week")).toEqual({ sum: 7, count: 1 });
});

import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { createTranslator } from "../../src/content/translator.ts";
import { Prisma } from "../../src/generated/prisma/client.ts";
import { barred } from "../../src/services/account/admission.ts";
import { deleteCampaign, startCampaign } from "../../src/services/account/campaigns.ts";
import { GOLD, give } from "../../src/services/admin/goods.ts";
import { DEFAULT_SERVER_SETTINGS } from "../../src/services/kernel/server.ts";
import { regionOf } from "../../src/services/kernel/whereabouts.ts";
import { goalBoard, weekOf } from "../../src/services/together/goal.ts";
import { setScore } from "../../src/services/together/scores.ts";
import { farmScreen } from "../../src/ui/farm/farm.ts";
import { keyFor, reset } from "../support/play.ts";
import { dangerButtons, labels, openValley } from "../support/valley.ts";

async function neighbours(locale = "en-US") {
  const valley = await openValley();
  const players = [];
  for (const name of ["Ana", "Bia", "Caio"]) {
    const user = await valley.farmer({ name, locale });
    await user.arrange(({ save }) => Object.assign(save, { earned: 10_100, gold: 1000, day: 7 }));
    players.push(user);
  }
  await players[0].give({ cenoura: 50 });
  return [valley, ...players];
}

const holdings = (user) => user.arrange(({ save }) => [save.gold, save.inventory.get("cenoura") ?? 0]);
const choices = (reply) => reply.menus.flatMap((menu) => menu.options.map(({ label }) => label));
const list = (user, quantidade, preco) => user.command("mercado", { vender: "cenoura", quantidade, preco });

test("goods are listed and bought by taps, and a paused seller is paid and told", async () => {
  const [valley, ana, bia] = await neighbours("pt-BR");
  const goods = await ana.click(await ana.command("mercado"), "Anunciar");
  const prices = await ana.click(await ana.pick(goods, "Cenoura"), /10/);
  const form = await ana.click(prices, "Outro");
  expect((await ana.submit(form, { p: "1,5" })).text).toContain("número inteiro");
  await Promise.all([ana.click(prices, "69"), ana.click(prices, "69")]);
  expect(await holdings(ana)).toEqual([1000, 40]);
  await ana.arrange((game) => startCampaign(game, { name: "Outra", world: game.world, region: regionOf(game) }));
  expect((await ana.command("mercado", { comprar: "cenoura" })).text).toContain("Ninguém mais");

  const listing = await bia.pick(await bia.command("mercado"), "Cenoura");
  await valley.restart();
  await Promise.all([bia.click(listing, /5/), bia.click(listing, /5/)]);
  expect(await holdings(bia)).toEqual([655, 5]);
  expect((await ana.click(await ana.command("campanha"), /Ana$/)).text).toContain("no mercado para Bia");
  expect(await holdings(ana)).toEqual([1345, 40]);
});

test("of two buyers and the seller after the same goods, exactly one gets them", async () => {
  const [, ana, bia, caio] = await neighbours();
  const own = await list(ana, 50, 2);
  const [forBia, forCaio] = await Promise.all(
    [bia, caio].map((user) => user.command("mercado", { comprar: "carrot", quantidade: 50 })),
  );
  await Promise.all([bia.click(forBia, /Buy 50/), caio.click(forCaio, /Buy 50/), ana.pick(own, /Carrot/)]);
  const all = await Promise.all([ana, bia, caio].map(holdings));
  expect(all.map(([, carrots]) => carrots).sort()).toEqual([0, 0, 50]);
  expect(all.reduce((sum, [gold]) => sum + gold, 0)).toBe(3000);
});

test("offers come cheapest first, and a top price buys at once or not at all", async () => {
  const [, ana, bia] = await neighbours();
  await list(ana, 5, 90);
  await list(ana, 2, 60);
  expect((await bia.autocomplete("mercado", "comprar", "carro"))[0].value).toBe("cenoura");
  const offers = await bia.command("mercado", { comprar: "cenoura" });
  expect(choices(offers)).toEqual([expect.stringContaining("at 60"), expect.stringContaining("at 90")]);
  expect((await bia.pick(offers, /at 90/)).text).toContain("Ana is selling");
  expect((await bia.command("mercado", { comprar: "cenoura", quantidade: 3, preco: 89 })).text).toContain(
    "do not add up",
  );
  await bia.command("mercado", { comprar: "cenoura", quantidade: 3, preco: 100 });
  expect(await holdings(bia)).toEqual([790, 3]);
});

test("a trade pings only the partner, opens in private, and happens once", async () => {
  const [, ana, bia, caio] = await neighbours();
  const blank = await ana.select(await ana.command("trocar"), bia.id);
  const offered = await ana.click(await ana.pick(blank, "Carrot"), /5$/);
  const priced = await ana.submit(await ana.click(offered, "Ask for gold"), { ouro: "300" });
  const call = await ana.click(priced, "Confirm");
  expect([call.ephemeral, call.message.content]).toEqual([false, `<@${bia.id}>`]);
  expect((await caio.click(call, "See the offer")).text).toContain("belongs to another player");

  const view = await bia.click(call, "See the offer");
  expect([view.ephemeral, view.updated]).toEqual([true, false]);
  await ana.click(await ana.command("trocar", { jogador: bia, "pedir-ouro": 400 }), "Confirm");
  const changed = await bia.click(view, "Confirm");
  expect(changed.text).toContain("The terms changed");
  await Promise.all([bia.click(changed, "Confirm"), bia.click(changed, "Confirm")]);
  expect([await holdings(ana), await holdings(bia)]).toEqual([
    [1400, 45],
    [600, 5],
  ]);
  expect((await ana.command("status")).text).toContain("Deal with Bia");
});

test("of a confirmation and a withdrawal together, exactly one wins", async () => {
  const [, ana, bia] = await neighbours();
  const draft = await ana.command("trocar", { jogador: bia, dar: "cenoura", quantidade: 50 });
  const view = await bia.click(await ana.click(draft, "Confirm"), "See the offer");
  const replies = await Promise.all([bia.click(view, "Confirm"), ana.click(draft, "Drop the trade")]);
  expect(replies.filter(({ text }) => text.includes("no longer open"))).toHaveLength(1);
  expect([(await holdings(ana))[1], (await holdings(bia))[1]].sort()).toEqual([0, 50]);
});

test("nobody deals with themselves, a barred player, a stranger or another world", async () => {
  const [valley, ana, bia] = await neighbours();
  await bia.give({ cenoura: 1 });
  await list(bia, 1, 60);
  await bia.arrange(({ account }) => barred.write(account, true));
  const answerTo = async (jogador) => (await ana.command("trocar", { jogador, ouro: 1 })).text;
  expect(await answerTo(ana)).toContain("with yourself");
  expect(await answerTo(bia)).toContain("not playing");
  expect(await answerTo(valley.user())).toContain("not playing");
  expect(await answerTo(await valley.farmer({ world: "serra" }))).toContain("another world");
  expect((await ana.command("mercado")).text).toContain("stalls are empty");
});

test("with trading off, goods can only be taken back", async () => {
  const [valley, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  const listing = await bia.command("mercado", { comprar: "cenoura" });
  const settings = JSON.stringify({ ...DEFAULT_SERVER_SETTINGS, trading: false });
  await valley.bot.play.database.write((client) => client.server.create({ data: { guildId: ana.guildId, settings } }));
  valley.bot.play.servers.forget(ana.guildId);
  for (const reply of [
    await bia.click(listing, /1/),
    await list(ana, 1, 60),
    await bia.command("trocar", { jogador: ana }),
  ]) {
    expect(reply.text).toContain("turned trading off");
  }
  await ana.pick(await ana.command("mercado"), /Carrot/);
  expect(await holdings(ana)).toEqual([1000, 50]);
});

test("none of it is in a DM, or on a new player's panel", async () => {
  const [valley, ana] = await neighbours();
  const alone = await valley.farmer({ guildId: null, locale: "en-US" });
  await alone.arrange(({ save }) => Object.assign(save, { day: 8 }));
  for (const command of ["mercado", "trocar", "visitar", "meta", "ranking"]) {
    expect((await alone.command(command)).text).toContain("in a DM you farm alone");
  }
  const shortcuts = async (user) => {
    const panel = await user.command("status");
    const labels = [...panel.buttons.map(({ label }) => label), ...choices(panel)];
    return labels.filter((label) => /^(Market|Visit|Weekly goal|Rankings)$/.test(label));
  };
  for (const each of [ana, alone]) await each.arrange(({ save }) => Object.assign(save, { day: 10 }));
  expect(await shortcuts(ana)).toHaveLength(4);
  expect(await shortcuts(alone)).toEqual([]);
  expect(await shortcuts(await valley.farmer({ locale: "en-US" }))).toEqual([]);
});

test("a farm is visited through the user menu", async () => {
  const [, ana, bia] = await neighbours();
  const farm = await ana.select(await ana.command("visitar"), bia.id);
  expect(farm.text).toContain("Bia");
  expect(farm.files).toHaveLength(1);
  expect((await ana.click(farm, "Trade")).text).toContain("Trade with Bia");
});

test("the goal sums the server's deliveries, and pays each helper once", async () => {
  const [, ana, bia, caio] = await neighbours();
  await bia.arrange((game) => setScore(game, goalBoard(weekOf(game)), 60));
  const met = await ana.pick(await ana.command("meta"), /Carrot/);
  expect(met.text).toContain("**90** / 90");
  await Promise.all([ana.click(met, /Claim/), ana.click(met, /Claim/)]);
  expect((await holdings(ana))[0]).toBe(1500);
  expect(labels(await bia.command("meta"))).toContain("Claim 500 gold");
  expect(labels(await caio.command("meta"))).not.toContain("Claim 500 gold");
});

test("a reset player vanishes from the market, the goal and the rankings", async () => {
  const [valley, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  await ana.command("meta", { item: "cenoura", quantidade: 30 });
  await ana.command("dormir");
  const listing = await bia.command("mercado", { comprar: "cenoura" });
  const seen = async () => {
    const [market, goal, ranking] = await Promise.all(["mercado", "meta", "ranking"].map((name) => bia.command(name)));
    return [market.text.includes("Carrot"), goal.text.includes("**30** / 90"), ranking.text.includes("Ana")];
  };
  expect(await seen()).toEqual([true, true, true]);

  await reset(valley.bot.play, keyFor(bia.id, bia.guildId), { userId: ana.id });
  expect(await seen()).toEqual([false, false, false]);
  expect((await bia.click(listing, /1/)).text).toContain("sold or taken back");
});

test("a market with many wares has pages, and shows a new low price at once", async () => {
  const [valley, ana, bia] = await neighbours();
  const fish = builtInWorlds()
    .require("campo")
    .items.all.filter(({ kind }) => kind === "fish")
    .slice(0, 20);
  const stock = (seller, wares, unitPrice) =>
    seller.arrange(({ save }) => {
      save.listings = new Map(wares.map(({ id }, index) => [index + 1, { item: id, count: 1, unitPrice }]));
    });
  await stock(await valley.farmer(), fish.slice(0, 10), 77);
  await stock(await valley.farmer(), fish.slice(10), 77);
  const prices = (page) => page.menus[0].options.map(({ label, description }) => [label, description.match(/\d+/)[0]]);
  async function everyPrice() {
    const first = await bia.command("mercado");
    const second = await bia.click(first, "Page 1/3");
    return Object.fromEntries([first, second, await bia.click(second, "Page 2/3")].flatMap(prices));
  }
  const all = Object.fromEntries(fish.map(({ name }) => [name.en, "77"]));
  expect(await everyPrice()).toEqual(all);

  await stock(ana, [fish[3]], 41);
  expect(await everyPrice()).toEqual({ ...all, [fish[3].name.en]: "41" });
});

test("the front page offers neither one's own goods nor one's own price", async () => {
  const [, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  expect((await ana.command("mercado")).text).toContain("Nobody else is selling");
  await bia.give({ cenoura: 1 });
  await list(bia, 1, 70);
  expect((await ana.command("mercado")).text).toContain("from 70 gold");
});

test("only a bar hides a seller, and not a part that merely has the word in it", async () => {
  const [, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  await ana.arrange(({ account }) => {
    account.parts = new Map([["other", { barred: true }]]);
  });
  expect((await bia.command("mercado")).text).toContain("from 60 gold");
});

test("buyers who come at once take the next listings within their price", async () => {
  const [valley, ana, bia] = await neighbours();
  await bia.give({ cenoura: 6 });
  for (let step = 0; step < 6; step++) for (const seller of [ana, bia]) await list(seller, 1, 60 + step);
  await list(ana, 9, 81);
  const buyers = await Promise.all(Array.from({ length: 13 }, () => valley.farmer()));
  await Promise.all(buyers.map((buyer) => buyer.command("mercado", { comprar: "cenoura", preco: 80 })));
  const carrots = (await Promise.all(buyers.map(holdings))).map(([, count]) => count);
  expect(carrots.sort()).toEqual([0, ...Array(12).fill(1)]);
});

test("a ranking shows unhelped scores, and its button shows all", async () => {
  const [, ana, bia] = await neighbours();
  await ana.arrange((game) => give(game, GOLD, 1));
  for (const user of [ana, bia]) await user.command("dormir");
  const names = ({ text }) => ["Ana", "Bia"].filter((name) => text.includes(`**${name}**`));
  const unhelped = await bia.command("ranking");
  const all = await bia.click(unhelped, "Show all");
  const skills = await bia.click(all, "Skills");
  const back = await bia.click(skills, "Unhelped only");
  expect([unhelped, all, skills, back].map(names)).toEqual([["Bia"], ["Ana", "Bia"], ["Ana", "Bia"], ["Bia"]]);
  const own = await ana.command("ranking");
  expect(own.text).toContain("has had help");
  expect((await ana.click(own, "Show all")).text).toContain("**No. 1** of 2");
});

test("a farm as others see it has no gold or energy in its picture", async () => {
  const [, ana] = await neighbours();
  const scene = await ana.arrange((game) => farmScreen(game).picture.scene(createTranslator("en")));
  expect(Object.keys(scene.hud)).toEqual(["date"]);
});

async function erase(user) {
  const question = await user.command("apagar");
  await user.click(question, dangerButtons(question)[0]);
}

test.each([
  ["deletes the campaign", (user) => user.arrange((game) => deleteCampaign(game, game.save.id))],
  ["is reset", (user, valley) => reset(valley.bot.play, keyFor(0, user.guildId), { userId: user.id })],
  ["is erased", erase],
])("a met goal stays met, and its target stays, when a helper %s", async (_, leave) => {
  const [valley, ana, bia] = await neighbours();
  for (const user of [ana, bia]) await user.arrange((game) => setScore(game, goalBoard(weekOf(game) - 1), 1));
  await bia.arrange((game) => setScore(game, goalBoard(weekOf(game)), 105));
  await ana.command("meta", { item: "cenoura", quantidade: 30 });
  await leave(bia, valley);
  const goal = await ana.command("meta");
  expect(goal.text).toContain("**135** / 135");
  await ana.click(goal, "Claim 500 gold");
  expect((await holdings(ana))[0]).toBe(1500);
});

test("after an erasure, the name is nowhere in the database", async () => {
  const [valley, ana, , caio] = await neighbours();
  const leaver = await valley.farmer({ name: "Quitéria", locale: "en-US" });
  async function answer(author, label) {
    const call = await author.click(await author.command("trocar", { jogador: leaver, ouro: 5 }), "Confirm");
    await leaver.click(await leaver.click(call, "See the offer"), label);
  }
  await list(ana, 5, 60);
  await answer(ana, "Confirm");
  await answer(caio, "Drop the trade");
  await leaver.command("mercado", { comprar: "cenoura", preco: 60 });
  const everything = () =>
    valley.bot.play.database.read(async (client) => {
      const rows = [];
      for (const table of Object.values(Prisma.ModelName)) {
        rows.push(...(await client.$queryRawUnsafe(`SELECT * FROM "${table}"`)));
      }
      return rows.flatMap(Object.values).join();
    });
  expect(await everything()).toContain("Quitéria");
  await erase(leaver);
  expect(await everything()).not.toContain("Quitéria");
  expect((await ana.command("status")).text).toMatch(/Deal with[\s\S]*You sold/);
  expect((await caio.command("status")).text).toContain("turned your trade down");
});

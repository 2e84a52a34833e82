import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { startCampaign } from "../../../src/services/account/campaigns.ts";
import { regionOf } from "../../../src/services/kernel/whereabouts.ts";

import { choices, holdings, list, neighbours } from "../../support/neighbours.ts";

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

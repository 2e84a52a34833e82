import { expect, test } from "vitest";
import { dangerButtons, labels, openValley } from "../support/valley.ts";

test.each([
  ["campo", "pt-BR"],
  ["serra", "en-US"],
])("a whole season in %s, in %s, with a bit of everything", async (world, locale) => {
  const ana = await (await openValley()).farmer({ world, locale });
  for (let day = 1; day <= 28; day++) {
    if (day % 4 === 1 && day <= 24) {
      await ana.command("ir", { destino: "loja" });
      await ana.command("comprar", { item: "semente-cenoura", quantidade: 8 });
      await ana.command("ir", { destino: "fazenda" });
      await ana.command("plantar", { semente: "semente-cenoura", vezes: 8 });
    } else if (day % 4 === 2) {
      await ana.command("coletar", { item: "madeira", vezes: 4 });
      await ana.command("craftar", { receita: "cerca" });
      await ana.command("ir", { destino: "praia" });
      await ana.command("pescar", { item: "sardinha", vezes: 8 });
    } else if (day % 4 === 3) {
      await ana.command("ir", { destino: "caverna" });
      await ana.command("minerar", { item: "minerio-cobre", vezes: 3 });
      const { skills } = await ana.save();
      for (let round = 0; round < 12 && (await ana.save()).skills.combate === skills.combate; round++) {
        await ana.command("combater", { monstro: "gosma", acao: "golpear" });
      }
    } else {
      await ana.command("ir", { destino: "vale" });
      await ana.command("conversar", { npc: "rosa" });
      await ana.command("ir", { destino: "loja" });
      await ana.command("vender", { item: "cenoura", quantidade: (await ana.save()).inventory.cenoura ?? 1 });
    }
    await ana.command("dormir");
  }
  const save = await ana.save();
  expect(save).toMatchObject({
    year: 1,
    season: "verao",
    day: 1,
    time: "06:00",
    energy: 100,
    place: "cabana",
    plantings: [],
  });
  expect(save.skills).toMatchObject({ cultivo: 48, coleta: 28, pesca: 56, mineracao: 21 });
  expect(save.skills.combate).toBeGreaterThan(2);
  expect(save.inventory.cerca).toBe(7);
  expect(save.gold).toBeGreaterThan(2000);
});

test("gathering, planting, fishing, selling and sleeping are each at most three taps from the panel, on one message", async () => {
  const ana = await (await openValley()).farmer();
  const routes = [
    [["Coletar", "Madeira"], { skills: { coleta: 1 } }],
    [["Pescar", "Sardinha"], { skills: { pesca: 1 } }],
    [["Plantar", /^Encher/], { skills: { cultivo: 5 } }],
    [["Comprar", "Vender produção", /^Vender por/], { earned: expect.toSatisfy((gold) => gold > 0) }],
    [[/^(Dormir|Encerrar o dia)$/], { day: 2 }],
  ];
  for (const [taps, result] of routes) {
    let reply = await ana.command("status");
    for (const tap of taps) {
      const isButton = labels(reply).some((label) => (tap instanceof RegExp ? tap.test(label) : tap === label));
      reply = await (isButton ? ana.click(reply, tap) : ana.pick(reply, tap));
      expect(reply.updated).toBe(true);
    }
    expect(await ana.save()).toMatchObject(result);
  }
});

test("screens have pictures with alt text, and repeated actions have none", async () => {
  const ana = await (await openValley()).farmer();
  await ana.command("ir", { destino: "caverna" });
  const screens = [];
  for (const [name, options] of [["status"], ["ir"], ["fazenda"], ["combater", { monstro: "gosma" }]]) {
    screens.push(await ana.command(name, options));
  }
  const round = await ana.click(screens.at(-1), "Golpear");
  screens.push(await ana.command("dormir"));
  expect(screens.map(({ files }) => files[0].name)).toEqual([
    "site.png",
    "map.png",
    "farm.png",
    "duel.png",
    "morning.png",
  ]);
  for (const { files } of screens) expect(files[0].description.length).toBeGreaterThan(20);
  expect([round.files, (await ana.command("coletar", { item: "madeira" })).files]).toEqual([[], []]);
});

test("a seed that cannot ripen asks for one danger-style confirmation", async () => {
  const ana = await (await openValley()).farmer();
  await ana.arrange(({ save }) => Object.assign(save, { day: 25 }));
  const warning = await ana.command("plantar", { semente: "cenoura", vezes: 2 });
  expect([dangerButtons(warning).length, (await ana.save()).plantings]).toEqual([1, []]);
  await ana.click(warning, dangerButtons(warning)[0]);
  expect((await ana.save()).plantings).toHaveLength(2);
});

test("the shop offers 1, 5, 10 or the most possible, then more or leaving; the cabin asks whether to sleep", async () => {
  const ana = await (await openValley()).farmer();
  await ana.command("ir", { destino: "loja" });
  const amounts = await ana.pick(await ana.command("comprar"), "Pão");
  expect(labels(amounts).slice(0, 4)).toEqual(["×1", "×5", "×10", "Máximo (×12)"]);
  expect(labels(await ana.click(amounts, "×5"))).toEqual(expect.arrayContaining(["Comprar mais", "Sair"]));
  expect((await ana.command("ir", { destino: "cabana" })).text).toContain("Quer dormir agora?");
});

test("autocomplete lists first what is possible now, with its price or count", async () => {
  const ana = await (await openValley()).farmer();
  await ana.give({ feno: 3 });
  expect((await ana.autocomplete("craftar", "receita", ""))[0]).toEqual({
    name: expect.stringContaining("Feno 3/3"),
    value: "corda",
  });
  expect(await ana.autocomplete("comprar", "item", " PAO")).toEqual([
    { name: expect.stringContaining("40 de ouro"), value: "pao" },
  ]);
  expect((await ana.autocomplete("coletar", "item", ""))[0].value).toBe("madeira");
  expect(await ana.autocomplete("almanaque", "item", "")).toHaveLength(25);
});

import { expect, test } from "vitest";
import { MAX_QUEUED } from "../../src/discord/router.ts";
import { labels, openValley } from "../support/valley.ts";

const many = (count, act) => Promise.all(Array.from({ length: count }, act));

test("ten crafts at once with wood for one make one fence and nine refusals", async () => {
  const ana = await (await openValley()).farmer();
  await ana.give({ madeira: 2 });
  const replies = await many(10, () => ana.command("craftar", { receita: "cerca" }));
  expect(replies.filter(({ text }) => text.includes("Está faltando"))).toHaveLength(9);
  const { inventory } = await ana.save();
  expect([inventory.cerca, inventory.madeira]).toEqual([1, undefined]);
});

test("the sleep button pressed twice passes one day", async () => {
  const ana = await (await openValley()).farmer();
  const panel = await ana.command("status");
  await many(2, () => ana.click(panel, "Dormir"));
  expect((await ana.save()).day).toBe(2);
});

test("of confirm and cancel together, exactly one wins", async () => {
  const ana = await (await openValley()).farmer();
  const question = await ana.click(await ana.pick(await ana.command("campanha"), "Ana"), "Apagar");
  const [cancelled, deleted] = await Promise.all([
    ana.click(question, "Cancelar"),
    ana.click(question, "Apagar de vez"),
  ]);
  expect([cancelled.text, deleted.text]).toEqual([
    expect.stringContaining("Cancelado"),
    expect.stringContaining("já foi respondida"),
  ]);
  expect((await ana.save()).name).toBe("Ana");
});

test("an interaction delivered twice is applied once and answered once", async () => {
  const valley = await openValley();
  const ana = await valley.farmer();
  valley.sandbox.faults.deliverNextTwice();
  await ana.command("coletar", { item: "madeira" });
  expect((await ana.save()).energy).toBe(95);
});

test("a purchase is checked again at the click", async () => {
  const ana = await (await openValley()).farmer();
  await ana.command("ir", { destino: "loja" });
  const amounts = await ana.pick(await ana.command("comprar"), "Pão");
  await ana.command("comprar", { item: "pao", quantidade: 5 });
  expect((await ana.click(amounts, "×10")).text).toContain("você tem 300");
  expect(await ana.save()).toMatchObject({ gold: 300, inventory: { pao: 5 } });
});

test("another user's click gets a private refusal, and neither save changes", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer(), await valley.farmer()];
  await ana.command("preferencias", { publico: true });
  const screens = [await ana.command("status"), await ana.command("campanha")];
  for (const refusal of [
    await bia.click(screens[0], "Dormir"),
    await bia.click(screens[1], "Ana"),
    await valley.user().click(screens[0], "Dormir"),
  ]) {
    expect([refusal.ephemeral, refusal.updated, refusal.text]).toEqual([
      true,
      false,
      expect.stringContaining("outra pessoa"),
    ]);
  }
  expect([(await ana.save()).day, (await bia.save()).day]).toEqual([1, 1]);
});

test("quantities out of range are refused with the range", async () => {
  const ana = await (await openValley()).farmer();
  await ana.command("ir", { destino: "loja" });
  for (const quantidade of [0, -5, 2 ** 31, 2 ** 53 - 1]) {
    expect((await ana.command("comprar", { item: "pao", quantidade }, { unchecked: true })).text).toContain(
      "de 1 a 999.999",
    );
  }
  expect((await ana.save()).gold).toBe(500);
});

test("ids are understood as people type them, and a typo gets a suggestion that works", async () => {
  const ana = await (await openValley()).farmer();
  await ana.command("ir", { destino: " CAVERNA" });
  const spellings = [
    " MINÉRIO de cobre ",
    "copper ore",
    "minerio_cobre",
    "Mine\u0301rio de  cobre",
    (await ana.autocomplete("minerar", "item", "cobre"))[0].name,
  ];
  for (const item of spellings) await ana.command("minerar", { item });
  expect((await ana.save()).skills.mineracao).toBe(spellings.length);

  await ana.command("ir", { destino: "fazenda" });
  const typo = await ana.command("coletar", { item: "madiera", vezes: 2 });
  expect((await ana.save()).skills.coleta).toBe(0);
  await ana.click(typo, "Madeira");
  expect((await ana.save()).inventory.madeira).toBe(2);
  for (const item of ["constructor", "__proto__", "x".repeat(6000), "🥕"]) {
    expect((await ana.command("coletar", { item })).text).toContain("Não conheço");
  }
});

test("the wrong place says where it works, with one button that goes there and does the same", async () => {
  const ana = await (await openValley()).farmer();
  const refusal = await ana.command("pescar", { item: "Sardine", vezes: 3 });
  expect(await ana.save()).toMatchObject({ region: "fazenda", energy: 100, clockRunning: false });
  expect(labels(refusal)[0]).toBe("Ir até lá (Praia)");
  await ana.click(refusal, refusal.buttons[0]);
  expect(await ana.save()).toMatchObject({ place: "praia", energy: 85 });
});

test.each([
  ["@everyone <@1>", "\\@everyone \\<\\@1\\>"],
  ["`[a](http://b)`", "\\`\\[a\\](http\\://b)\\`"],
  ["# a|b %7C", "\\# a\\|b %7C"],
  ["{name} שלום", "\u2068{name} שלום\u2069"],
])("the name %s is shown as typed, and pings nobody", async (name, shown) => {
  const ana = await (await openValley()).farmer({ name });
  const farm = await ana.command("fazenda");
  expect(farm.message.embeds[0].title).toBe(`Fazenda de ${shown}`);
  expect(labels(await ana.command("campanha"))).toContain(name);
  expect((await ana.save()).name).toBe(name);
});

test("a flood is turned away past the queue's length, and another player is served meanwhile", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer(), await valley.farmer()];
  const order = [];
  const flood = many(MAX_QUEUED + 50, () => ana.command("dormir")).finally(() => order.push("ana"));
  await bia.command("coletar", { item: "madeira" });
  order.push("bia");
  const refused = (await flood).filter(({ text }) => text.includes("demais na fila")).length;
  expect(refused).toBeGreaterThan(0);
  expect(await ana.arrange(({ save }) => save.day)).toBe(1 + MAX_QUEUED + 50 - refused);
  expect(order).toEqual(["bia", "ana"]);
});

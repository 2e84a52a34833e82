import { expect, test } from "vitest";
import { labels, openValley } from "../../support/valley.ts";

test("terms that cannot be carried out say why before anybody confirms them", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "en-US" });
  const bia = await valley.farmer({ locale: "en-US", name: "Bia" });
  const propose = async (terms) => (await ana.command("trocar", { jogador: bia, ...terms })).text;

  expect(await propose({ ouro: 50 })).toContain("has sold 2,000 gold at shops");
  await ana.arrange(({ save }) => Object.assign(save, { earned: 2000 }));
  expect(await propose({ dar: "cenoura" })).toContain("⚠️");
  await ana.give({ cenoura: 1 });
  expect(await propose({})).not.toContain("⚠️");
});

test("what can be asked for is the same whatever the other player holds", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia" })];
  async function seen() {
    const terms = await ana.command("trocar", { jogador: bia });
    const items = await ana.click(terms, "Ask for an item");
    const amounts = await ana.pick(items, "Carrot");
    const draft = await ana.click(amounts, "×50");
    await ana.click(draft, "Drop the trade");
    const menus = [terms, items].flatMap((reply) => reply.menus.flatMap(({ options }) => options));
    return [menus.map(({ label, description }) => [label, description]), labels(amounts), draft.text.includes("⚠️")];
  }
  const before = await seen();
  await bia.give({ cenoura: 77 });
  expect(await seen()).toEqual(before);
});

test("a button drawn for earlier terms changes and drops nothing", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia" })];
  await ana.give({ cenoura: 5 });
  const old = await ana.command("trocar", { jogador: bia, dar: "cenoura" });
  const amounts = await ana.pick(await ana.command("trocar", { jogador: bia }), "Carrot");
  await bia.click(await bia.command("trocar", { jogador: ana, "pedir-ouro": 30 }), "Confirmar");
  for (const reply of [await ana.click(old, "Drop the trade"), await ana.click(amounts, "Max (×5)")]) {
    expect(reply.text).toMatch(/terms changed[\s\S]*30 gold\n-# set by Bia/);
  }
});

test("only an item that is in the terms can be left out", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia" })];
  await ana.give({ cenoura: 5 });
  const amounts = await ana.pick(await ana.command("trocar", { jogador: bia }), "Carrot");
  expect(labels(amounts)).not.toContain("Leave it out");
  const again = await ana.pick(await ana.click(amounts, "×1"), "Carrot");
  expect((await ana.click(again, "Leave it out")).text).not.toContain("Carrot");
});

import { expect, test } from "vitest";
import { choices, list, neighbours } from "../../support/neighbours.ts";

test("the two worlds buy from one market, the cheapest first, and trade each other's goods", async () => {
  const [valley, ana, bia] = await neighbours();
  const davi = await valley.farmer({ name: "Davi", world: "serra", locale: "en-US" });
  await davi.arrange(({ save }) => Object.assign(save, { earned: 5000 }));
  await davi.give({ pessego: 3, cenoura: 2 });
  await list(ana, 5, 70);
  await list(davi, 2, 60);
  expect((await davi.command("mercado", { vender: "pessego", quantidade: 2 })).text).toContain("shops pay **368**");
  await davi.command("mercado", { vender: "pessego", quantidade: 2, preco: 300 });

  const market = await bia.command("mercado");
  expect([choices(market), market.text]).toEqual([["Carrot", "Peach"], expect.stringMatching(/60.*shops pay 368/s)]);
  await bia.command("mercado", { comprar: "cenoura", quantidade: 3, preco: 70 });
  await bia.command("mercado", { comprar: "peach", quantidade: 1, preco: 300 });
  expect(await bia.save()).toMatchObject({ gold: 1000 - 190 - 300, inventory: { cenoura: 3, pessego: 1 } });
  expect((await bia.command("almanaque", { item: "pessego" })).text).toContain("other world");

  const offer = await davi.click(await davi.command("trocar", { jogador: ana, dar: "pessego" }), "Confirm");
  await ana.click(await ana.click(offer, "See the offer"), "Confirm");
  expect((await ana.save()).inventory.pessego).toBe(1);
});

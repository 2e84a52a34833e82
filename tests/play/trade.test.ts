import { expect, test } from "vitest";
import { addCredit } from "../../src/services/together/ledger.ts";
import { labels, openValley } from "../support/valley.ts";

test("terms that cannot be carried out say why before anybody confirms them", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "en-US" });
  const bia = await valley.farmer({ locale: "en-US", name: "Bia" });
  const propose = async (terms) => (await ana.command("trocar", { jogador: bia, ...terms })).text;

  expect(await propose({ ouro: 50 })).toContain("takes 50 of trade credit");
  for (const user of [ana, bia]) await user.arrange((game) => addCredit(game, 1000));
  expect(await propose({ pedir: "cenoura" })).toContain("Bia does not have all of that");
  await bia.give({ cenoura: 1 });
  expect(await propose({})).not.toContain("⚠️");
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

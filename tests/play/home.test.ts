import { expect, test } from "vitest";
import { openValley } from "../support/valley.ts";

const MARKUP = "[a](http://b) #";

test("a player keeps a stray, names it and the farm, and decorates, and a visitor sees it", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia", locale: "en-US" })];
  await ana.arrange(({ save }) => Object.assign(save, { day: 5, gold: 500 }));
  const morning = await ana.command("dormir");
  const kept = await ana.pick(await ana.click(morning, "Animals"), "Caramel mutt");
  const renamed = await ana.submit(await ana.pick(kept, "Toffee"), { nome: MARKUP });
  expect(renamed.text).not.toContain("[a](http://b)");
  expect((await ana.click(renamed, "Pet them")).text).toContain("fonder of you");

  const look = await ana.pick(await ana.command("fazenda"), "Look and name");
  const darker = await ana.pick(look, "2. Dark");
  const farm = await ana.submit(await ana.click(darker, "Name the farm"), { nome: "農場 **Sol**" });
  const ware = await ana.pick(await ana.click(await ana.pick(farm, "Decorate"), "In the cabin"), "Shop calendar");
  const bought = await ana.click(ware, ware.buttons[0]);
  const placed = await ana.click(bought, "Put it in place");
  expect(placed.text).toContain("1 of 60 pieces");
  const bare = await ana.click(placed, "Put away");
  expect(bare.files[0].bytes.equals(placed.files[0].bytes)).toBe(false);
  await ana.pick(bare, "Shop calendar");

  const visit = await bia.command("visitar", { jogador: ana.id });
  expect(visit.message.embeds[0].title).toBe("農場 \\*\\*Sol\\*\\*");
  expect((await bia.click(visit, "In the cabin")).files[0].description).toContain("Shop calendar");
  const { progress } = await ana.save();
  expect([progress.farmName, progress.bonds.pet.name, progress.look]).toEqual([
    "農場 **Sol**",
    MARKUP,
    { skin: "skin1" },
  ]);
});

import { expect, test } from "vitest";
import { createTranslator } from "../../../src/content/translator.ts";
import { farmScreen } from "../../../src/ui/farm/farm.ts";

import { neighbours } from "../../support/neighbours.ts";

test("a farm is visited through the user menu", async () => {
  const [, ana, bia] = await neighbours();
  const farm = await ana.select(await ana.command("visitar"), bia.id);
  expect(farm.text).toContain("Bia");
  expect(farm.files).toHaveLength(1);
  expect((await ana.click(farm, "Trade")).text).toContain("Trade with Bia");
});

test("a farm as others see it has no gold or energy in its picture", async () => {
  const [, ana] = await neighbours();
  const scene = await ana.arrange((game) => farmScreen(game).picture.scene(createTranslator("en")));
  expect(Object.keys(scene.hud)).toEqual(["date"]);
});

import { expect, test } from "vitest";
import { GOLD, giveGoods } from "../../../src/services/admin/goods.ts";

import { neighbours } from "../../support/neighbours.ts";

test("a ranking shows unhelped scores, and its button shows all", async () => {
  const [, ana, bia] = await neighbours();
  await ana.arrange((game) => giveGoods(game, GOLD, 1));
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

import { expect, test } from "vitest";
import { createTranslator } from "../../src/content/translator.ts";
import { GOLD, giveGoods } from "../../src/services/admin/goods.ts";
import { scorePageRun } from "../../src/services/arcade/cabinet.ts";
import { newRun } from "../../src/services/arcade/simulation.ts";
import { clearNotices, notify, unseenNotices } from "../../src/services/kernel/notices.ts";
import { noticesScreen } from "../../src/ui/panel/notices.ts";
import { player } from "../support/player.ts";

const told = ({ game }) => noticesScreen(game, unseenNotices(game)).lines.map(createTranslator("en").show);
const sale = (userId) => ({ kind: "sold", gold: 60, items: { cenoura: 1 }, userIds: [String(userId)] });

test("any number of sales and gifts is told in full, as one line each, and hides no warning", () => {
  const ana = player();
  notify(ana.save, { kind: "tired" });
  for (let buyer = 1; buyer <= 20; buyer++) {
    notify(ana.save, sale(buyer));
    ana.do(giveGoods, GOLD, 5);
  }
  expect(unseenNotices(ana.game)).toHaveLength(12);
  expect(told(ana)).toEqual([
    expect.stringContaining("tired"),
    expect.stringMatching(/20.*Carrot.*<@1>, <@2>, <@3>, and others, for \*\*1,200\*\* gold/),
    expect.stringContaining("100 gold"),
  ]);
});

test("a sale made while a reply tells of an earlier one is told once, by itself", () => {
  const ana = player();
  for (const buyer of [1, 2]) notify(ana.save, sale(buyer));
  clearNotices(ana.save, 1);
  expect(told(ana)).toEqual([expect.stringContaining("to <@2>, for **60** gold")]);
});

test("an arcade result, which is also pushed, comes back as a reminder", () => {
  const ana = player();
  ana.do(scorePageRun, 1, { ...newRun("stepped"), hearts: 0, score: 200 });
  expect(told(ana)).toEqual([
    expect.stringContaining("already been counted"),
    expect.stringMatching(/^> .*200/),
    expect.stringMatching(/^> .*10 gold/),
  ]);
});

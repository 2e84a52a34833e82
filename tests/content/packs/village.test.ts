import { expect, test } from "vitest";
import { overlay } from "../../../src/content/overlay.ts";
import { problems, TINY } from "./packs.ts";

const VILLAGE = { villagers: { ana: { name: "Ana", description: "…", at: "fazenda", lines: [{ text: "Oi" }] } } };
const quest = (name, fields) => ({ name, giver: "ana", opening: "…", ending: "…", ...fields });
const bundle = (fields) => ({ name: "Cesto", description: "…", at: "loja", ending: "…", ...fields });
const festival = (name) => ({ name, description: "…", season: "verao", day: 3, at: "loja", contest: "fair" });
const check = (changes) => problems([VILLAGE, changes].reduce(overlay, TINY)).join("\n");

test.each([
  [{ quests: { a: quest("A", { giver: "anna" }) } }, /quests.a.giver \| There is no villager/],
  [{ quests: { a: quest("A", { defeat: { lobo: 1 } }) } }, /There is no monster “lobo”/],
  [{ quests: { a: quest("A", { bundles: ["b"] }) } }, /There is no bundle “b”/],
  [{ quests: { a: quest("A", { bring: { vara: 1 } }) } }, /“vara” is a tool/],
  [{ quests: { a: quest("A", { when: { hours: [18, 20] } }) } }, /hours mean nothing here/],
  [{ quests: { a: quest("A", { when: { quest: "b" } }), b: quest("B", { when: { quest: "a" } }) } }, /needs “b”/],
  [{ quests: { a: quest("A") }, bundles: { a: bundle({ items: { pao: 1 } }) } }, /also used by quests.a/],
  [{ bundles: { a: bundle({ items: { pao: 1 }, any: 2 }) } }, /lists only 1 item/],
  [{ festivals: { a: festival("A"), b: festival("B") } }, /“a” is held on the same day/],
  [{ achievements: { a: { name: "A", description: "…" } } }, /needs “counts” or “when”/],
])("fault %# is named", (changes, told) => expect(check(changes)).toMatch(told));

test("a quest's reward is a source of an item", () => {
  const items = { chave: { name: "Chave" } };
  expect(check({ items })).toContain("no way to come across “chave”");
  expect(check({ items, quests: { a: quest("A", { reward: { items: { chave: 1 } } }) } })).toBe("");
});

test("removing an item that a quest wants names the quest, at the line of the removal", () => {
  expect(problems("extends: campo\nitems:\n  traira: null\n")).toContainEqual(
    expect.stringMatching(/^3 \| quests.olho-dagua.bring.traira \| There is no item “traira”/),
  );
});

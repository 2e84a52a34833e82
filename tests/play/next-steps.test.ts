// Each screen leads on to what the player is likely to want next.
import { expect, test } from "vitest";
import { makeLateGame } from "../support/late-game.ts";
import { labels, openValley } from "../support/valley.ts";

const newcomer = async () => (await openValley()).farmer({ locale: "en-US" });
const choices = (reply) => reply.menus.flatMap((menu) => menu.options.map(({ label }) => label));

test("the morning's news leads to the quest, the quest to the almanac, and the almanac to the item", async () => {
  const ana = await newcomer();
  const quests = await ana.click(await ana.command("dormir"), "Quests");
  const gathered = await ana.click(await ana.pick(quests, "Hay"), "Gather");
  expect(gathered.text).toContain("🌾\u00a0Hay");
  expect((await ana.save()).inventory.feno).toBeGreaterThan(0);
});

test.each([
  [6, "Upgrade"],
  [15, "Festival"],
  [29, "Plant"],
])("the morning of day %i offers “%s”", async (day, label) => {
  const ana = await newcomer();
  await ana.command("ir", { destino: "vale" });
  await ana.command("conversar", { npc: "rosa" });
  await ana.arrange(({ save }) => Object.assign(save, { day: day - 1 }));
  expect(labels(await ana.command("dormir"))).toContain(label);
});

test("the morning says where each new thing is, and a birthday's button leads to that villager", async () => {
  const ana = await newcomer();
  async function morningOf(day) {
    await ana.arrange(({ save }) => Object.assign(save, { day: day - 1 }));
    return ana.command("dormir");
  }
  expect((await morningOf(2)).text).toMatch(/New at the shop: \S+\sSugar\.\n.*You can now make \S+\sLemonade\./);
  expect((await morningOf(6)).text).toMatch(/New at the shop: \S+\sHay\.\n.*New upgrades: \S+\sCoop\./);
  await ana.give({ morango: 1 });
  await ana.pick(await ana.command("conversar"), "Rosa");
  const gifts = await ana.click(await morningOf(12), "Give a gift");
  expect((await ana.pick(gifts, "Strawberry")).text).toContain("Rosa loves it");
});

test("a hungry player is shown the shop's food alone, and can eat what they buy", async () => {
  const ana = await newcomer();
  await ana.arrange(({ save }) => Object.assign(save, { energy: 30 }));
  const shelf = await ana.click(await ana.command("comer"), "Buy food");
  expect(choices(shelf)).toEqual(["Bread"]);
  await ana.click(await ana.click(await ana.pick(shelf, "Bread"), "×1"), "Eat");
  expect((await ana.save()).energy).toBe(50);
});

test("the wrong place offers one way to the right one", async () => {
  const ana = await newcomer();
  expect(labels(await ana.command("comprar"))).toEqual(["Go there (Shop)", "Status"]);
});

test("tapping the same spot turns page after page", async () => {
  const ana = await newcomer();
  await ana.arrange(makeLateGame);
  let bag = await ana.command("inventario");
  const spot = bag.buttons.findIndex(({ emoji }) => emoji === "▶️");
  for (const page of [1, 2, 3]) {
    expect(bag.buttons[spot].label).toMatch(new RegExp(`\\b${page}/`));
    bag = await ana.click(bag, bag.buttons[spot]);
  }
});

test("the level that brings a profession leads to the choice", async () => {
  const ana = await newcomer();
  await ana.arrange(({ save, world }) => {
    save.skills = new Map([...save.skills, ["coleta", world.skills.coleta.levels[4] - 1]]);
  });
  const skills = await ana.click(await ana.command("coletar", { item: "madeira" }), "Choose a profession");
  expect(choices(skills)).toHaveLength(2);
});

test("what a quest lacks is fetched in one tap each, and a double tap costs nothing more", async () => {
  const ana = await newcomer();
  await ana.give({ madeira: 2 });
  const quests = await ana.click(await ana.command("dormir"), "Quests");
  await ana.click(quests, "4× Wood (−20 ⚡)");
  await ana.click(quests, "4× Wood (−20 ⚡)");
  const ready = await ana.click(quests, "4× Hay (−20 ⚡)");
  expect(await ana.save()).toMatchObject({ energy: 60, inventory: { madeira: 6, feno: 4 } });
  expect(labels(ready).join()).not.toContain("⚡");
  await ana.click(await ana.click(ready, "The Old One"), "Finish the quest");

  await ana.command("dormir");
  const next = await ana.click(await ana.click(await ana.command("dormir"), "Quests"), "Juca's Plan");
  expect(labels(await ana.click(next, "Fight: Slime"))).toContain("Strike");
});

test.each([
  [20, ["2× Wood (−10 ⚡)", "2× Hay (−10 ⚡)"]],
  [10, []],
])("with %i energy, a quest offers no work that leads to the last chance", async (energy, offered) => {
  const ana = await newcomer();
  await ana.command("dormir");
  await ana.arrange(({ save }) => Object.assign(save, { energy }));
  expect(labels(await ana.command("missoes")).filter((label) => label.includes("⚡"))).toEqual(offered);
});

test.each([
  ["en-US", "You had **1× 🥤\u00a0Lemonade**"],
  ["pt-BR", "Você se serviu de **1× 🥤\u00a0Limonada**"],
])("in %s a drink is not eaten", async (locale, told) => {
  const ana = await (await openValley()).farmer({ locale });
  await ana.arrange(({ save }) => Object.assign(save, { energy: 30 }));
  await ana.give({ limonada: 1 });
  expect((await ana.command("comer", { item: "limonada" })).text).toContain(told);
});

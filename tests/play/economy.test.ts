// Appetite, prices and the old prices' rankings, as a player meets them.
import { expect, test } from "vitest";
import { skipGuide } from "../../src/services/farm/guide.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { goodsInDemand } from "../../src/services/shop/demand.ts";
import { labels, openValley } from "../support/valley.ts";

const shown = (screen) => screen.text;

async function shopper(goods, valley) {
  const ana = await (valley ?? (await openValley())).farmer({ locale: "en-US" });
  await ana.arrange(skipGuide);
  await ana.give(goods);
  await ana.command("ir", { destino: "loja" });
  return ana;
}

const amountsOf = async (ana) => ana.pick(await ana.command("vender"), "Duck egg");

test("each amount shows its real total, and so does the button that repeats it", async () => {
  const ana = await shopper({ "ovo-pata": 42 });
  const amounts = await amountsOf(ana);
  expect(labels(amounts).slice(0, 4)).toEqual(["×1 · 🪙 100", "×5 · 🪙 500", "×20 · 🪙 2,000", "Max (×42) · 🪙 3,694"]);
  const sold = await ana.click(amounts, /^×20/);
  expect(labels(sold)[0]).toBe("Again · 🪙 1,580");
  await ana.click(sold, /^Again/);
  expect((await ana.save()).gold).toBe(500 + 2000 + 1580);
});

test("a typed sale goes through at once, and a button whose total has fallen sells nothing", async () => {
  const ana = await shopper({ "ovo-pata": 42 });
  const amounts = await amountsOf(ana);
  await ana.command("vender", { item: "ovo-pata", quantidade: 21 });
  expect(shown(await ana.click(amounts, /^×5/))).toContain("The price has fallen");
  expect((await ana.save()).gold).toBe(500 + 2000 + 98);
});

test("the shop and the calendar tell of next week's demand from the first day", async () => {
  const ana = await shopper({});
  const goods = [];
  await ana.arrange((game) => goods.push(...goodsInDemand(game, 8)));
  expect(goods).toHaveLength(3);
  for (const command of ["comprar", "vender", "calendario"]) {
    const text = shown(await ana.command(command));
    expect(text).toContain("+50% in 7 days");
    for (const { name } of goods) expect(text).toContain(name.en);
  }
});

test("the food picker shows the appetite left, and each dish's effect", async () => {
  const ana = await shopper({ pao: 2, cha: 1 });
  await ana.arrange(({ save }) => {
    save.energy = 50;
  });
  expect(shown(await ana.command("comer", { item: "pao" }))).toContain("Appetite left today: 80");
  const picker = shown(await ana.command("comer"));
  expect(picker).toContain("**80** of 100");
  expect(picker).toContain("+30% rare finds");
});

test("old and new campaigns each see their own ranking, and the other's a tap away", async () => {
  const valley = await openValley();
  const endFirstWeek = (name, isOld) => (game) => {
    Object.assign(game.save, { name, day: 7 }, isOld && { parts: new Map() });
    sleep(game);
  };
  const recent = await shopper({}, valley);
  await recent.arrange(endFirstWeek("Nova", false));
  expect(labels(await recent.command("ranking"))).not.toContain("Old prices");

  const old = await shopper({}, valley);
  await old.arrange(endFirstWeek("Velha", true));
  const names = (screen) => ["Nova", "Velha"].filter((name) => shown(screen).includes(name));
  const current = await recent.command("ranking");
  expect(names(current)).toEqual(["Nova"]);
  expect(names(await recent.click(current, "Old prices"))).toEqual(["Velha"]);
  expect(names(await old.command("ranking"))).toEqual(["Velha"]);
});

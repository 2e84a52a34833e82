// What a screen says, or puts first, is what then happens.
import { expect, test } from "vitest";
import { LAST_CALL } from "../../src/services/kernel/clock.ts";
import { dangerButtons, labels, openValley } from "../support/valley.ts";

test("a whole name leads the suggestions, held or not, and then the names that start with it", async () => {
  const ana = await (await openValley()).farmer();
  await ana.give({ madeira: 1, "madeira-de-lei": 1, "bolo-cenoura": 1, "semente-cenoura": 1 });
  const first = async (command, item) => (await ana.autocomplete(command, "item", item))[0].value;
  expect(await first("vender", "madeira")).toBe("madeira");
  expect(await first("vender", " Cenoura")).toBe("cenoura");
  await ana.give({ cenoura: 1 });
  expect(await first("comer", "cen")).toBe("cenoura");
});

test("a form reads a thousand however it is grouped, and names what is no whole number", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ admin: true, locale: "en-US" });
  const view = await ana.command("admin ver", { jogador: ana });
  const give = async (quantidade) => ana.submit(await ana.click(view, "Give"), { item: "ouro", quantidade });
  for (const typed of ["1.000", "1,000", "1 000", "1\u202f000 "]) await give(typed);
  for (const typed of ["1,5", "1.000,000", "1e3"])
    expect((await give(typed)).text.replaceAll("\\", "")).toContain(`“${typed}”`);
  expect((await ana.save()).gold).toBe(4500);
});

test("the farm promises no harvest that the season's end will take, and the night has no sun", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.command("plantar", { semente: "cenoura" });
  await ana.arrange(({ save }) => {
    save.minute = LAST_CALL - 30;
  });
  expect((await ana.command("fazenda")).text).toContain("🌙");
  await ana.arrange(({ save }) => {
    Object.assign(save, { day: 28, clockAt: null });
    save.plantings = new Map([[0, { ...save.plantings.get(0), harvestDay: 29 }]]);
  });
  const { text } = await ana.command("fazenda");
  expect([text.includes("the season ends first"), text.includes("tomorrow")]).toEqual([true, false]);
});

test("skipping the guide and eating a dear meal show the loss first", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  const asked = await ana.pick(await ana.command("status"), "Skip the guide");
  expect(asked.text).toContain("250 gold");
  expect((await ana.click(asked, dangerButtons(asked)[0].label)).text).toContain("put away");

  await ana.give({ melancia: 20 });
  await ana.arrange(({ save }) => {
    save.energy = 20;
  });
  const dear = await ana.click(await ana.command("comer"), "Eat until full");
  expect((await ana.save()).inventory.melancia).toBe(20);
  await ana.click(dear, dangerButtons(dear)[0].label);
  expect((await ana.save()).energy).toBe(100);
});

test("the pager names the page that is shown", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  expect(labels(await ana.command("conquistas")).find((label) => label.startsWith("Page"))).toMatch(/^Page 1\//);
});

test("each of the serra's caves leads to the other's monsters", async () => {
  const ana = await (await openValley()).farmer({ world: "serra" });
  const other = await ana.arrange(({ world }) => world.places.all.filter(({ kind }) => kind === "cave")[1]);
  await ana.command("ir", { destino: "caverna" });
  await ana.click(await ana.command("combater"), other.name.pt);
  expect((await ana.save()).place).toBe(other.id);
});

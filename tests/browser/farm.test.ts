import { afterAll, expect, test } from "vitest";
import { requireGame } from "../../src/services/kernel/game.ts";
import { launchBrowser, openChannel } from "../support/browser.ts";
import { openValley } from "../support/valley.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

test("by commands: start, gather, plant, sleep, harvest", async () => {
  const { sandbox } = await openValley();
  const channel = await openChannel(browser, sandbox.pageUrl, { locale: "en-US" });
  expect(await channel.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" })).toContain("Welcome");
  expect(await channel.command("coletar", { item: "madeira", vezes: 2 })).toContain("You gathered 2×");
  expect(await channel.command("plantar", { semente: "semente-cenoura" })).toContain("You planted 1×");
  for (let night = 1; night < 4; night++) expect(await channel.command("dormir")).not.toContain("Harvested");
  expect(await channel.command("dormir")).toMatch(/Harvested: \d× .*Carrot/);
  expect(channel.problems).toEqual([]);
});

test.each(["pt-BR", "en-US"])("the status takes two lines on a phone, in %s", async (locale) => {
  const valley = await openValley();
  const channel = await openChannel(browser, valley.sandbox.pageUrl, { locale, viewport: { width: 360, height: 740 } });
  await channel.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
  const ana = await valley.bot.play.database.read((client) => client.account.findFirstOrThrow());
  await valley.bot.play.run([ana], (session) => Object.assign(requireGame(session).save, { day: 28, gold: 999_999 }));
  await channel.command("coletar", { item: "madeira" });
  const linesOfStatus = await channel.lastMessage.evaluate((message) => {
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    const boxes = [];
    while (texts.nextNode()) {
      if (boxes.length === 0 && !texts.currentNode.data.includes("▰")) continue;
      if (texts.currentNode.parentElement.closest(".row")) break;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      boxes.push(...range.getClientRects());
    }
    return 1 + boxes.filter((box, index) => box.top > boxes[index - 1]?.top + box.height / 2).length;
  });
  expect(linesOfStatus).toBe(2);
});

test("a whole day on a phone, by taps alone, on one message", async () => {
  const { sandbox } = await openValley({ sandbox: { suggestions: ["comecar"] } });
  const channel = await openChannel(browser, sandbox.pageUrl, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  await channel.command("comecar");
  await channel.click(/Pode me chamar/);
  await channel.select("Campo");
  await channel.select(/^Fazenda/);
  await channel.click("Começar");
  const picture = channel.lastMessage.getByRole("img", { name: /Fazenda de Ana/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), { timeout: 30_000 }).toBeGreaterThan(0);

  expect(await channel.click("Plantar as sementes")).toContain("Você plantou 5×");
  expect(await channel.click(/^Regar/)).toContain("Você regou 5 canteiros");
  await channel.click("Status");
  await channel.click("Pescar");
  await channel.select("Sardinha");
  expect(await channel.click(/^Até cansar/)).toContain("O cansaço está chegando");
  await channel.click("Vender produção");
  expect(await channel.click(/^Vender por/)).toContain("Você vendeu");
  expect(await channel.click("Dormir")).toContain("Bom dia! Primavera, dia 2");

  expect(await channel.messages.count()).toBe(1);
  expect(await channel.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(channel.problems).toEqual([]);
});

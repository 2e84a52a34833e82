import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { showcase, showcaseCommands } from "../sandbox/showcase-bot.ts";
import { withBot } from "../sandbox/toy-bot.ts";
import { launchBrowser, openChannel } from "../support/browser.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

async function open(browserOptions = {}, release = undefined) {
  const { sandbox, client } = await withBot(showcase(release), showcaseCommands, { suggestions: ["panel", "pick"] });
  const channel = await openChannel(browser, sandbox.pageUrl, { locale: "en-US", ...browserOptions });
  onTestFinished(async () => {
    await channel.page.close();
    expect(channel.problems).toEqual([]);
  });
  return { sandbox, client, channel, page: channel.page };
}

test("a starter opens a panel, whose buttons, menus and modal change it in place", async () => {
  const { channel, page } = await open();
  await page.getByRole("button", { name: "/panel" }).click();
  expect(await channel.read()).toContain("Clicks: 0");
  await page.getByRole("heading", { name: "Day one" }).waitFor();
  expect(await channel.lastMessage.locator("li").allInnerTexts()).toEqual(["first", "second"]);
  expect(await channel.lastMessage.locator(".markdown small").innerText()).toBe("small print");
  expect(await page.getByAltText("A green field").evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(
    640,
  );
  expect(await channel.buttons()).toEqual(["Again", "Rename", "Locked", "Docs"]);

  expect(await channel.click("Again")).toContain("Clicks: 1");
  expect(await channel.select("Caju")).toContain("Chose Caju");
  await page.getByRole("combobox", { name: "Many fruits" }).click();
  for (const name of ["Açaí", "Banana"]) await page.getByRole("option", { name }).click();
  await page.getByRole("button", { name: "Done" }).click();
  expect(await channel.read()).toContain("Chose Açaí and Banana");
  await channel.click("Rename");
  expect(await channel.submit({ name: "Sítio" })).toContain("Named Sítio");
  expect(await channel.messages.count()).toBe(1);

  await page.reload();
  expect(await channel.read()).toContain("Named Sítio");
});

test("the keyboard alone runs a command, and keeps its place through updates", async () => {
  const { channel, page } = await open();
  await page.keyboard.type("/pick ban");
  await page.locator(".popup[aria-busy=false] .current", { hasText: "Banana" }).waitFor();
  for (const key of ["Enter", "Tab", "0", "Enter"]) await page.keyboard.press(key);
  expect(await page.getByRole("alert").innerText()).toBe("Enter 1 or more.");
  for (const key of ["Backspace", "3", "Enter"]) await page.keyboard.press(key);
  await page.getByText("en-US banana,3").waitFor();

  await page.keyboard.type("/pan\n");
  await channel.read();
  await page.getByRole("button", { name: "Again" }).focus();
  for (const count of [1, 2]) {
    await page.keyboard.press("Enter");
    expect(await channel.read()).toContain(`Clicks: ${count}`);
  }
  await page.getByRole("combobox", { name: "One fruit" }).focus();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await channel.read()).toContain("Chose Banana");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("One fruit");
});

test("each user has their own private replies and commands, in the language chosen", async () => {
  const { channel, page } = await open({ locale: "pt-BR" });
  const reply = await channel.command("pick", { fruit: "caju", ripe: true, for: "Clara" });
  expect(reply).toContain("pt-BR caju,true,Clara");
  expect(reply).toContain("Só você pode ver");

  await channel.playAs("Bruno");
  expect(await channel.messages.count()).toBe(0);
  await page.getByRole("button", { name: "Comandos" }).click();
  expect(await page.locator(".entry-label").allInnerTexts()).toEqual(["/painel", "/pick", "/say", "/slow", "/broken"]);
  await page.keyboard.press("Escape");
  await channel.setLanguage("en-US");
  expect(await channel.command("pick", { fruit: "anything" })).toContain("en-US anything");
  await page.getByRole("button", { name: "Dismiss message" }).click();
  expect(await channel.messages.count()).toBe(0);
});

test("a slow reply shows as thinking, then its follow-up and its DM arrive", async () => {
  const mind = new EventEmitter();
  const { channel, page } = await open({}, once(mind, "made up"));
  await page.keyboard.type("/slow\n");
  await page.getByText("Sandbox is thinking…").waitFor();
  mind.emit("made up");
  await page.getByLabel("1 unread").waitFor();
  expect(await page.locator(".content").allInnerTexts()).toEqual(["Thought it over", "One more thing"]);
  await channel.goTo("dm");
  expect(await channel.read()).toBe("A private word");
});

test("a refused answer and a missing bot are shown with their cause", async () => {
  const { channel, page, client } = await open();
  await channel.command("broken");
  expect(await page.getByRole("alert").innerText()).toMatch(/did not respond.*2000 or fewer/s);
  await channel.command("panel");
  await client.destroy();
  await page.getByText("Waiting for the bot").waitFor();
  expect(await channel.click("Again")).toMatch(/This interaction failed.*not connected/s);
});

test("a file goes up and comes back down unchanged", async () => {
  const { channel, page } = await open();
  const bytes = Buffer.from([0, 255, 128, 10]);
  await channel.command("admin upload", { file: { name: "som.wav", bytes } });
  expect(await channel.lastMessage.locator("audio").count()).toBe(1);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("som.wav").click()]);
  expect(await readFile(await download.path())).toEqual(bytes);
});

test("markup stays text, and only web addresses become links", async () => {
  const { channel } = await open();
  const text =
    "<img src=x onerror=alert(1)> \\*a\\* [b](javascript:alert(1)) [c](https://example.com/) <t:99999999999999999:f>";
  expect(await channel.command("say", { text })).toContain("<img src=x onerror=alert(1)> *a* b c");
  expect(await channel.lastMessage.locator("img").count()).toBe(0);
  const links = await channel.lastMessage.locator("a").evaluateAll((all) => all.map((link) => link.href));
  expect(links).toEqual(["https://example.com/"]);
});

test("a time that an edit changes is counted from now", async () => {
  const { channel, page } = await open();
  await channel.command("panel");
  for (const seconds of [1000, 2000]) {
    await channel.click("Rename");
    await page.clock.setFixedTime((seconds + 5) * 1000);
    expect(await channel.submit({ name: `<t:${seconds}:R>` })).toContain("Named 5 seconds ago");
  }
});

test("nothing sticks out of a 360 px screen", async () => {
  const { channel, page } = await open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await channel.command("say", { text: "w".repeat(300) });
  await channel.command("panel");
  await page.getByRole("button", { name: "Commands" }).tap();
  await page.getByRole("option", { name: "/pick" }).tap();
  await page.getByRole("option", { name: "Caju" }).tap();
  const rightEdges = await page
    .locator("body *")
    .evaluateAll((all) => all.map((el) => el.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(360);
});

// What the page does as Discord's client would, with no word to the bot.
import { createCanvas } from "@napi-rs/canvas";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { showcase, showcaseCommands } from "../sandbox/showcase-bot.ts";
import { button, command, row, withBot } from "../sandbox/toy-bot.ts";
import { launchBrowser, openChannel } from "../support/browser.ts";

const BRUNO = "1300000000000000002";
const browser = await launchBrowser();
afterAll(() => browser.close());

async function open(handle, commands = undefined, locale = "en-US") {
  const { sandbox, client } = await withBot(handle, commands);
  const channel = await openChannel(browser, sandbox.pageUrl, { locale });
  onTestFinished(async () => {
    await channel.page.close();
    expect(channel.problems).toEqual([]);
  });
  return { sandbox, client, channel, page: channel.page };
}

test("a pasted line fills in the options, and Enter sends it", async () => {
  const { page } = await open(showcase(), showcaseCommands, "pt-BR");
  for (const [line, answer] of [
    ["/pick fruit:ca count:3", "pt-BR ca,3"],
    [" /Pick fruta: jambo roxo: doce for:@Clara ", "pt-BR jambo roxo: doce,Clara"],
    ["/pick manga", "pt-BR manga"],
  ]) {
    await page.locator("[name=search]").fill(line);
    await page.locator("form.composer").waitFor();
    await page.keyboard.press("Enter");
    await page.getByText(answer, { exact: true }).waitFor();
  }
  await page.locator("[name=search]").fill("/pick fruit:caju count:0");
  await page.locator("[name=count]:focus").press("Enter");
  expect(await page.getByRole("alert").innerText()).toBe("Digite 1 ou mais.");
});

test("a menu keeps its pick until it is redrawn, and a user menu even then", async () => {
  const picks = [];
  const options = [{ label: "Caju", value: "caju" }];
  const components = [row({ type: 3, custom_id: "a", options }), row({ type: 5, custom_id: "b" })];
  const { channel } = await open(async (i) => {
    if (i.isCommand()) return i.reply({ components });
    picks.push(i.values[0]);
    return i.isUserSelectMenu() ? i.update({ components }) : i.reply("Aside");
  });
  await channel.command("go");
  for (const label of ["Caju", "Caju", "Bruno", "Bruno", "Caju"]) await channel.select(label, channel.messages.first());
  expect(picks).toEqual(["caju", BRUNO, "caju"]);
});

test("a member's context menu runs a user command on them", async () => {
  const session = { type: 2, name: "Visitar", name_localizations: { "en-US": "Visit farm" } };
  const { channel, page } = await open((i) => i.reply(`At ${i.targetUser.username}'s`), [session]);
  await page.getByRole("button", { name: "Bruno" }).click({ button: "right" });
  await page.getByRole("button", { name: "Visit farm" }).click();
  await page.getByText("At Bruno's").waitFor();
  await channel.lastMessage.getByRole("button", { name: "Ana" }).click();
  await page.getByRole("button", { name: "Visit farm" }).click();
  await page.getByText("At Ana's").waitFor();
});

test("a command mention runs the command, if its id is right", async () => {
  const { channel, page } = await open(
    (i) => i.reply(`</plantação:${i.commandId}> </plantação:100000000000000000>`),
    [command("plantação", [], { name_localizations: { "en-US": "field" } })],
  );
  expect(await channel.command("plantação")).toBe("/plantação /plantação");
  await page.locator(".content").getByRole("button").click();
  await channel.messages.nth(1).waitFor();
});

test("an application emoji is drawn in text, a button and a menu", async () => {
  let emoji = {};
  const { client, channel, page } = await open((i) => {
    const menu = { type: 3, custom_id: "m", options: [{ label: "Wood", value: "wood", emoji }] };
    const components = [row(button("Chop", { emoji })), row(menu)];
    return i.reply({ embeds: [{ description: `<:wood:${emoji.id}> 3` }], components });
  });
  const attachment = createCanvas(128, 128).toDataURL();
  emoji = { id: (await client.application.emojis.create({ name: "wood", attachment })).id, name: "wood" };
  await channel.command("go");
  await channel.lastMessage.getByRole("combobox").click();
  const widths = await page
    .getByAltText(":wood:")
    .evaluateAll((all) => Promise.all(all.map((img) => img.decode().then(() => img.naturalWidth))));
  expect(widths).toEqual([128, 128, 128]);
});

test("a mention in an embed is a raw id until the reader's client has met that user", async () => {
  const { channel } = await open((i) => i.reply({ embeds: [{ description: `<@${BRUNO}>` }] }));
  expect(await channel.command("go")).toBe(`<@${BRUNO}>`);
  await channel.playAs("Bruno");
  await channel.command("go");
  await channel.playAs("Ana");
  expect(await channel.read()).toBe("@Bruno");
});

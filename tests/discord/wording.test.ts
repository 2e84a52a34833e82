import { expect, test, vi } from "vitest";
import { commandsByName, unknownCommands } from "../../src/content/command-names.ts";
import { md, mentionOf, phrase } from "../../src/content/phrase.ts";
import { TRANSLATORS } from "../../src/content/translators.ts";
import { Renderer } from "../../src/discord/render.ts";
import { NO_LOOKUPS } from "../../src/discord/wording.ts";
import { messages } from "../../src/generated/messages.ts";
import { erase } from "../../src/services/account/erasure.ts";
import { notify } from "../../src/services/kernel/notices.ts";
import { SlipGuard } from "../../src/ui/slips.ts";
import { openValley } from "../support/valley.ts";

const ID = "1234567890123456789";
const KNOWING = {
  ...NO_LOOKUPS,
  commandId: () => ID,
  emojiOf: (sprite) => sprite && { id: ID, name: "ipe_0123456789ab" },
};

async function embedOf(screen, lookups, language = "pt") {
  const renderer = new Renderer({}, {}, new SlipGuard(Date.now, 0), {}, lookups);
  return (await renderer.message(screen, { language, userId: "1", guildId: "2" })).body.embeds[0];
}

test("a command is a mention in a text, and plain in a title, in a label or while its id is unknown", async () => {
  const noSave = phrase("refusal.noSave");
  const embed = await embedOf({ title: noSave, lines: [noSave, "`/comecar`"] }, KNOWING);
  expect(embed.description.match(/<\/comecar:\d+>/g)).toEqual([`</comecar:${ID}>`]);
  expect(embed.title).toContain("`/comecar`");
  expect((await embedOf({ lines: [noSave] }, NO_LOOKUPS)).description).toContain("`/comecar`");
  expect(TRANSLATORS.pt.plain.show(noSave)).toContain(" /comecar ");
  expect((await embedOf({ lines: [noSave] }, KNOWING, "en")).description).toContain(`\`/start\` (</comecar:${ID}>)`);
});

test("a text may name only the commands of its own language", () => {
  const text = "`/start`, `/comecar`, `/admin seed file:`, `/admin sed`, /arcade, /arcadia and 3/day";
  expect(unknownCommands(text, commandsByName(messages.en))).toEqual(["comecar", "admin sed", "arcadia"]);
});

test("a list that sprites would cut short keeps every line, with Unicode", async () => {
  const lines = (count) => Array(count).fill(md`${{ name: { pt: "Ouro" }, emoji: "🟡", sprite: "ore yellow" }}`);
  expect((await embedOf({ lines: lines(50) }, KNOWING)).description.match(/<:ipe_/g)).toHaveLength(50);
  expect((await embedOf({ lines: lines(200) }, KNOWING)).description.match(/🟡/g)).toHaveLength(200);
});

test("the bot's mention of a command has the id that Discord gave it", async () => {
  const valley = await openValley();
  const { text } = await valley.user({ locale: "pt-BR" }).command("inventario");
  expect(text).toContain(`</comecar:${valley.bot.registration.idOf("comecar")}>`);
});

test("the admin log names an admin who has no farm, and pings nobody", async () => {
  const valley = await openValley();
  const [admin, bia] = [valley.user({ name: "chefe", admin: true }), await valley.farmer({ name: "Bia" })];
  await admin.command("admin dar", { jogador: bia, item: "madeira", quantidade: 1 });
  const log = await admin.command("admin registro");
  expect(log.text).toMatch(/@chefe .* → @Bia/);
  expect(JSON.stringify(log.message)).not.toContain("<@");
});

test("a notice names another farmer until they erase their data", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia_*" })];
  async function told() {
    const news = [phrase("trade.declined", { name: mentionOf("user", bia.id) })];
    await ana.arrange(({ save }) => notify(save, { kind: "news", news }));
    return (await ana.command("status")).message.embeds[0].description;
  }
  expect(await told()).toContain("Bia\\_\\*");
  await valley.bot.play.run([{ guildId: bia.guildId, userId: bia.id }], erase);
  expect(await told()).toContain("somebody");
});

test("a user menu is empty again after an answer in its place, and after one in a new message", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer(), await valley.farmer({ name: "Bia" })];
  const menu = await ana.command("visitar");
  const visit = await ana.select(menu, bia.id);
  expect((await ana.select(visit, bia.id)).text).toContain("Bia");

  const asking = await ana.command("visitar");
  expect((await bia.select(asking, ana.id)).updated).toBe(false);
  // The sandbox rejects a pick that the menu already shows, and the menu is emptied just after the answer.
  await vi.waitFor(() => bia.select(asking, ana.id));
});

test("visiting and trading are on a user's context menu", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer(), await valley.farmer({ name: "Bia" })];
  for (const name of ["visitar", "trocar"]) {
    const typed = await ana.command(name, { jogador: bia });
    expect((await ana.userCommand(name, bia)).message.embeds[0].title).toBe(typed.message.embeds[0].title);
  }
});

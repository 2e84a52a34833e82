import { expect, test } from "vitest";
import { createTranslator } from "../../../src/content/translator.ts";
import { farmScreen } from "../../../src/ui/farm/farm.ts";

import { erase, neighbours } from "../../support/neighbours.ts";

test("a farm is visited through the user menu", async () => {
  const [, ana, bia] = await neighbours();
  const farm = await ana.select(await ana.command("visitar"), bia.id);
  expect(farm.text).toContain("Bia");
  expect(farm.files).toHaveLength(1);
  expect((await ana.click(farm, "Trade")).text).toContain("Trade with Bia");
});

test("a farm as others see it has no gold or energy in its picture", async () => {
  const [, ana] = await neighbours();
  const scene = await ana.arrange((game) => farmScreen(game).picture.scene(createTranslator("en")));
  expect(Object.keys(scene.hud)).toEqual(["date"]);
});

test("a caller's export has their notes, and their erasure takes them out of every guestbook", async () => {
  const [, ana, bia, caio] = await neighbours();
  for (const host of [ana, caio]) {
    const watered = await bia.click(await bia.command("visitar", { jogador: host.id }), "Water");
    await bia.select(watered, watered.menus[0].options[0].value);
  }
  expect(Object.values((await bia.save()).account.guestbooksSigned).map(({ note }) => note)).toEqual([
    "linda",
    "linda",
  ]);
  await erase(bia);
  for (const host of [ana, caio]) expect((await host.save()).progress.guestbook).toEqual([]);
});

test("the guestbook strikes out a caller who has no farm any more, and closes with the neighbours' switch", async () => {
  const [valley, ana, bia, caio] = await neighbours();
  for (const user of [bia, caio]) await user.click(await user.command("visitar", { jogador: ana.id }), "Water");
  await bia.arrange((game) => Object.assign(game.account, { saves: [], activeSaveId: null }));
  const profile = await ana.command("perfil");
  await ana.click(profile, "Guestbook");
  expect((await ana.save()).progress.guestbook.map(({ userId }) => userId)).toEqual([caio.id]);

  await valley.user({ admin: true }).command("admin config", { recurso: "neighbours" });
  expect((await ana.click(profile, "Guestbook")).text).toContain("turned that off");
  expect((await ana.command("perfil", { jogador: caio.id })).text).toContain("turned that off");
  expect((await ana.command("perfil")).buttons.map(({ label }) => label)).toEqual(["Titles", "Feats", "Status"]);
});

test.each(["perfil", "meta", "fazenda"])(
  "a double tap shows /%s to the channel once, and says when it can again",
  async (name) => {
    const [, ana] = await neighbours();
    await ana.command("meta", { item: "cenoura" });
    const screen = await ana.command(name);
    const replies = await Promise.all([ana.click(screen, "Show the channel"), ana.click(screen, "Show the channel")]);
    expect(replies.filter(({ ephemeral }) => ephemeral).map(({ text }) => text)).toEqual([
      expect.stringMatching(/show it again <t:\d+:R>/),
    ]);
  },
);

// What a screen has room only to begin can be read whole.
import { expect, test } from "vitest";
import { sourceLines, usesOf } from "../../src/ui/bag/sources.ts";
import { makeLateGame } from "../support/late-game.ts";
import { labels, openValley } from "../support/valley.ts";

async function readAllPages(user, first) {
  const pages = [first];
  const count = Number(
    labels(first)
      .join()
      .match(/Page 1\/(\d+)/)?.[1] ?? 1,
  );
  while (pages.length < count) pages.push(await user.click(pages.at(-1), /^Page/));
  return pages.flatMap(({ message }) => message.embeds.at(-1).description.split("\n"));
}

test("the almanac pages every source and use of an item", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  const count = await ana.arrange((game) => {
    const wood = game.world.items.require("madeira");
    return [...sourceLines(game, wood)].length + usesOf(game.world, wood).length;
  });
  const whole = await ana.click(await ana.command("almanaque", { item: "madeira" }), "See all");
  expect(await readAllPages(ana, whole)).toHaveLength(count);
});

test("a crowded farm lists all its plots and machines, and a held profession says what it does", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.arrange(makeLateGame);
  const lines = await readAllPages(ana, await ana.pick(await ana.command("fazenda"), "All plots and machines"));
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.join()).not.toMatch(/\d more/);

  await ana.pick(await ana.command("habilidades"), "Stallholder");
  expect((await ana.command("habilidades")).text).toMatch(/Stallholder\*\*: .*15%/);
});

test("the help's commands can be clicked", async () => {
  const ana = await (await openValley()).farmer({ locale: "pt-BR" });
  expect((await ana.command("ajuda", { tema: "comandos" })).text).toMatch(/<\/almanaque:\d+>/);
});

test("a trade can give any item of a full bag", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ name: "Bia" })];
  await ana.arrange(makeLateGame);
  const picker = await ana.pick(await ana.command("trocar", { jogador: bia }), "Another item…");
  const second = await ana.click(picker, /^Page/);
  expect((await ana.pick(second, /./)).text).toContain("How many will you give Bia?");
});

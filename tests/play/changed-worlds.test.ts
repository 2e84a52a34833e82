// Screens and rules take nothing for granted but what the checks of a pack guarantee.
import { expect, test } from "vitest";
import { HELD_SECTIONS } from "../../src/content/packs/sections.ts";
import { craft } from "../../src/services/bag/crafting.ts";
import { engage } from "../../src/services/cave/combat.ts";
import { befriend } from "../../src/services/kernel/friendship.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { listGoods } from "../../src/services/together/market.ts";
import { readBoard } from "../../src/services/valley/board.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import { TINY } from "../content/packs/packs.ts";
import { crawl } from "../support/crawl.ts";
import { makeLateGame } from "../support/late-game.ts";
import { file, openOffice } from "./admin/office.ts";

const SLOW = { timeout: 200_000 };

/** Replaces the countryside with a world that has next to nothing. */
const stripBare = (office) =>
  office.confirmed("admin semear", file(JSON.stringify({ ...TINY, id: "campo", extends: null })));

async function playersCommands() {
  return (await loadCommands()).all.filter(({ admin }) => !admin);
}

// The office fails a test in which the bot logs an error, or sends what Discord would refuse.
async function pressEverything(office, user) {
  await crawl({
    play: office.bot.play,
    user,
    friend: await office.farmer({ name: "Bia" }),
    commands: await playersCommands(),
    async onAttempt({ kind, rewind, make }) {
      await rewind();
      const answer = await make();
      expect(answer.text ?? "", kind).not.toMatch(/undefined|NaN|Infinity|∞|\[object/);
      return answer;
    },
  });
}

async function veteranOfAWorldGone(office) {
  const ana = await office.farmer();
  const world = await ana.arrange((game) => {
    const { world } = game;
    makeLateGame(game);
    craft(game, world.recipes.require("barra-cobre"), 2);
    listGoods(game, world.items.require("sardinha"), 3, 500);
    readBoard(game);
    for (const villager of world.villagers.all) befriend(game, villager, 500);
    standAt(game, world.sites.require("caverna"));
    engage(game, world.monsters.require("gosma"));
    return world;
  });
  const before = await ana.save();
  await stripBare(office);
  return { ana, world, before };
}

test("a tool that an update adds to the kit reaches older campaigns, and one outside the kit does not", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  const pack = {
    id: "campo",
    items: { pa: { name: "Spade", kind: "tool" }, puca: { name: "Net", kind: "tool" } },
    kit: { items: { pa: 1 } },
    regions: { fazenda: { finds: { pedra: { tool: "pa" }, feno: { tool: "puca" } } } },
    places: { loja: { stock: { puca: { price: 100 } } } },
  };
  await office.confirmed("admin semear", file(JSON.stringify(pack)));
  expect((await ana.command("coletar", { item: "pedra" })).text).toMatch(/now comes with .*Spade[\s\S]*You gathered/);
  expect((await ana.command("coletar", { item: "pedra" })).text).not.toContain("now comes with");
  expect((await ana.command("coletar", { item: "feno" })).text).toMatch(/a tool you do not have: .*Net/);
  expect((await ana.save()).inventory.pa).toBe(1);
});

test("every screen works in a world with next to nothing in it", SLOW, async () => {
  const office = await openOffice();
  await stripBare(office);
  await pressEverything(office, await office.farmer());
});

test("a veteran whose world is stripped bare keeps everything, and every screen works", SLOW, async () => {
  const office = await openOffice();
  const { ana, before } = await veteranOfAWorldGone(office);
  const { inventory, plantings, gold, listings } = before;
  expect(await ana.save()).toMatchObject({ region: "fazenda", place: null, inventory, plantings, gold, listings });
  await pressEverything(office, ana);
});

test("whatever was retired can still be named in every option", SLOW, async () => {
  const office = await openOffice();
  const { ana, world } = await veteranOfAWorldGone(office);
  // One entry for each kind of condition, since a condition may name what is gone.
  const shapeOf = ({ when = {}, kind, machine }) => `${Object.keys(when)} ${kind} ${Boolean(machine)}`;
  const ids = HELD_SECTIONS.flatMap((section) => [
    ...new Map(world[section].all.map((entry) => [shapeOf(entry), entry.id])).values(),
  ]);
  for (const { name, options } of (await playersCommands()).filter(({ slash }) => slash)) {
    if (Object.values(options).some(({ required }) => required)) continue;
    for (const [option] of Object.entries(options).filter(([, { suggest, hidden }]) => suggest && !hidden)) {
      for (const id of new Set([...ids, "constructor", "__proto__"])) {
        const { text } = await ana.command(name, { [option]: id });
        expect(text, `/${name} ${option}:${id}`).not.toMatch(/undefined|NaN/);
      }
    }
  }
});

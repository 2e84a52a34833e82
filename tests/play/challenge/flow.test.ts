import { expect, test } from "vitest";
import { seedIdOf } from "../../../src/content/world.ts";
import { isInSeason, ripensInTime } from "../../../src/services/farm/planting.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { weekOfTwist } from "../../support/challenger.ts";
import { attendToSquare, postsIn, setSquare } from "../../support/square.ts";
import { labels, openValley } from "../../support/valley.ts";

test("a run is played to its result, and the farm waits untouched", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "en-US" });
  const farmPanel = await ana.command("status");
  const { account: _, ...farm } = await ana.save();

  const runPanel = await ana.click(await ana.command("desafio"), "Play");
  expect(runPanel.text).toContain("Day 1 of 7");
  expect((await ana.click(farmPanel, /Inventory|Bag/)).text).toContain("paused campaign");
  let reply = await ana.command("dormir");
  for (let night = 2; night <= 7; night++) reply = await ana.command("dormir");
  expect(reply.text).toContain("in seven days");
  expect(labels(reply)).toEqual(["Share", "Board", "Leave challenge", "Try again"]);
  // One sleep too many must not reach the farm.
  reply = await ana.command("dormir");
  expect(reply.text).toContain("in seven days");

  await ana.click(reply, "Leave challenge");
  expect(await ana.save()).toMatchObject(farm);
});

test("a ware offers Sleep in a run, as the shop's shelf does", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.command("desafio", { acao: "comecar" });
  await ana.command("ir", { destino: "loja" });
  const shelf = await ana.command("comprar");
  expect(labels(shelf)).toContain("Sleep");
  expect(labels(await ana.pick(shelf, /seed/i))).toContain("Sleep");
});

test("a run without tools says so, and sends nobody to an admin", async () => {
  const ana = await (await openValley({ now: () => weekOfTwist("maos-vazias") })).farmer({ locale: "en-US" });
  await ana.command("desafio", { acao: "comecar" });
  const { text } = await ana.command("coletar", { item: "madeira" });
  expect(text).toMatch(/This challenge is played without that tool: .*Axe/);
  expect(text).not.toContain("admin");
});

async function finishRun(user) {
  await user.command("desafio", { acao: "comecar" });
  for (let night = 1; night < 7; night++) await user.arrange(sleep);
  return user.command("dormir");
}

test("a result is shared, the square tells of it once, and a member with no farm starts from either", async () => {
  const valley = await openValley();
  await setSquare(valley);
  const ana = await valley.farmer({ locale: "en-US" });
  const card = await ana.click(await finishRun(ana), "Share");
  expect([card.ephemeral, card.files.length, labels(card)]).toEqual([false, 1, ["Play it too"]]);

  const bia = valley.user({ name: "Bia", locale: "en-US" });
  const overview = await bia.click(card, "Play it too");
  expect(overview.ephemeral).toBe(true);
  expect(overview.text).toContain("Ana leads");
  const board = await bia.click(await finishRun(bia), "Board");
  expect(board.text).toMatch(/🥇 \*\*Bia.*\n🥇 \*\*Ana/);
  // The post may have gone out before the second run, and then waits its turn to be edited.
  await attendToSquare(valley, 5000);
  const [post] = await postsIn(valley, 1);
  expect(post.text).toContain("2 players");
  expect((await bia.command("desafio", { acao: "sair" })).text).toContain("A farm of your own");
  expect(await bia.save()).toBeUndefined();
});

test("in a DM there is a best, and no board of strangers", async () => {
  const valley = await openValley();
  const [ana, bia] = ["Ana", "Bia"].map((name) => valley.user({ name, guildId: null, locale: "en-US" }));
  expect(labels(await finishRun(ana))).toEqual(["Leave challenge", "Try again"]);
  expect((await ana.command("desafio")).text).toContain("Your best");
  expect((await bia.command("desafio")).text).not.toContain("Ana");
});

test("starting over asks first, and a run's buttons never reach the farm", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "en-US" });
  await ana.command("desafio", { acao: "comecar" });
  await ana.command("dormir");
  const panel = await ana.command("status");
  expect(labels(await ana.command("desafio", { acao: "comecar" }))).toEqual(["Go on", "Start over"]);
  await ana.command("desafio", { acao: "sair" });
  const refused = await ana.click(panel, "Sleep");
  expect([(await ana.save()).day, refused.text]).toEqual([1, expect.stringContaining("belongs to your run")]);
  expect((await ana.click(refused, "Go on")).text).toContain("Day 2 of 7");
});

test("a crop that cannot ripen before the run ends is asked about once, and Again then plants it", async () => {
  const valley = await openValley({ now: () => weekOfTwist("granja") });
  const ana = await valley.farmer({ locale: "en-US" });
  await ana.command("desafio", { acao: "comecar" });
  await ana.arrange(({ save, world }) => {
    const seeds = world.crops.all.map(({ id }) => [seedIdOf(id), 5]);
    Object.assign(save, { day: 7, inventory: new Map([...save.inventory, ...seeds]) });
  });
  const semente = await ana.arrange((game) =>
    seedIdOf(game.world.crops.all.find((crop) => isInSeason(game, crop) && !ripensInTime(game, crop)).id),
  );
  const planted = await ana.click(await ana.command("plantar", { semente }), "Plant anyway");
  expect(labels(await ana.click(planted, "Again"))).not.toContain("Plant anyway");
  expect((await ana.save()).inventory[semente]).toBe(3);
});

import { expect, test, vi } from "vitest";
import { recordDepth } from "../../../src/services/cave/depth-record.ts";
import { achieve } from "../../../src/services/feats/feats.ts";
import { stepDown } from "../../../src/services/kernel/depth.ts";
import { attendToSquare, postsIn, setSquare } from "../../support/square.ts";
import { dangerButtons, labels, openValley } from "../../support/valley.ts";

const ENDING = { kind: "arena", id: "arena" };
const locale = "en-US";

function descendTo(game, floor) {
  for (let step = 1; step < floor; step++) stepDown(game, game.world.places.require("caverna"));
  recordDepth(game);
}

test("a record goes to the square, where anybody applauds once, visits or starts a farm", async () => {
  const valley = await openValley();
  await setSquare(valley);
  const ana = await valley.farmer({ name: "*Ana* @everyone", locale });
  const [bia, onlooker] = [await valley.farmer({ name: "Bia", locale }), valley.user({ name: "Caio", locale })];
  await bia.arrange((game) => descendTo(game, 11));
  expect((await bia.command("status")).text).not.toContain("A feat!");
  await ana.arrange((game) => descendTo(game, 12));
  expect((await ana.command("status")).text).toContain("A feat!");

  const [post] = await postsIn(valley, 1);
  expect(post.text).toMatch(/\\\*Ana\\\*.* went deeper than anybody on this server: floor 12/);
  expect([post.files.length, labels(post)]).toEqual([1, ["Applaud", "Visit", "Start a farm"]]);
  expect((await ana.click(post, "Applaud")).text).toContain("your own");
  await Promise.all([onlooker, onlooker, bia].map((each) => each.click(post, "Applaud")));
  expect((await bia.click(post, "Applaud")).text).toContain("already. That makes 2");
  expect((await ana.command("status")).text).toContain("2 people applauded you");
  expect(labels(await bia.click(post, "Visit"))).toContain("Water");
  expect(labels(await onlooker.click(post, "Visit"))).not.toContain("Water");
  expect((await onlooker.click(post, "Start a farm")).text).toBe((await onlooker.command("comecar")).text);
  await attendToSquare(valley, 60_000);
  expect(labels((await postsIn(valley, 1))[0])[0]).toBe("Applaud · 2");

  const offer = await ana.command("apagar");
  await ana.click(offer, dangerButtons(offer)[0].label);
  await attendToSquare(valley, 60_000);
  const [redrawn] = await postsIn(valley, 1);
  expect([redrawn.text.includes("Ana"), labels(redrawn)]).toEqual([false, ["Applaud · 2", "Start a farm"]]);
});

test("with no square, a feat is shared once by a double tap, and its applause is counted there", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale });
  await ana.arrange((game) => achieve(game, ENDING));
  const told = await ana.command("status");
  const replies = await Promise.all([1, 2].map(() => ana.click(told, "Show off here")));
  const shared = replies.filter(({ ephemeral }) => !ephemeral);
  expect(shared.map(({ text }) => text)).toEqual([expect.stringContaining("**Ana** is the Arena's new champion!")]);

  await valley.restart();
  expect((await valley.user({ locale }).click(shared[0], "Applaud")).text).toContain("first to applaud");
  await attendToSquare(valley, 60_000);
  await vi.waitFor(() => expect(labels(shared[0].latest)[0]).toBe("Applaud · 1"));
  expect((await ana.save()).progress.feats).toMatchObject([ENDING]);
});

import { expect, test } from "vitest";
import { labels, openValley } from "../../support/valley.ts";

test("a run is played to its result, and the farm waits untouched", async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "en-US" });
  const farmPanel = await ana.command("status");
  const { account: _, ...farm } = await ana.save();

  const runPanel = await ana.click(await ana.command("desafio"), "Start");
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

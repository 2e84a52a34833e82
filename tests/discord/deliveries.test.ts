import { expect, test } from "vitest";
import { Deliveries } from "../../src/discord/deliveries.ts";

test.each([
  ["arrives", () => Promise.resolve(true), [1, 2]],
  ["is lost", () => Promise.reject(new Error("lost")), []],
])("when a reply with a notice %s, the next one clears only what was seen", async (_, first, expected) => {
  const deliveries = new Deliveries();
  const cleared = [];
  const follow = (upTo, showing) => deliveries.follow(7, upTo, showing, async () => void cleared.push(upTo));
  await Promise.allSettled([follow(1, first()), follow(2, Promise.resolve(true))]);
  expect(cleared.sort()).toEqual(expected);
});

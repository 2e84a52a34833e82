import { expect, test } from "vitest";
import { simulateAdventure } from "../../scripts/simulation/adventure.ts";

test("care finishes most adventures, carelessness few, and effects and every attribute count", () => {
  const { lines, missed } = simulateAdventure(20, 100);
  expect(lines).toHaveLength(17);
  expect(missed).toEqual([]);
});

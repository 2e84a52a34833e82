import { expect, test } from "vitest";
import { simulateArena } from "../../scripts/simulation/arena.ts";

test("simulated journeys meet the balance targets", () => {
  expect(simulateArena(6).missed).toEqual([]);
});

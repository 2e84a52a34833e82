import { expect, test, vi } from "vitest";
import { Match } from "../../src/arcade/page/match.ts";
import { HOLD } from "../../src/services/arcade/input.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));

const firing = { mode: "pc", read: () => HOLD.fire };

test.each([30, 60, 75, 144, 240])("on a display of %i Hz, 2 s are 120 ticks", (hertz) => {
  const match = new Match(1, firing);
  match.pass(1);
  for (let frame = 0; frame < 2 * hertz; frame++) match.pass(1000 / hertz);
  expect([match.run.tick, match.log]).toEqual([120, "g".repeat(120)]);
});

test("a stall of seconds moves the game on by a tenth of one", () => {
  const match = new Match(1, firing);
  match.pass(1);
  match.pass(5000);
  expect(match.run.tick).toBe(6);
});

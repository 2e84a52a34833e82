import { expect, test } from "vitest";
import { z } from "zod";
import { defineSurprise } from "../../src/services/kernel/surprises.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { player } from "../support/player.ts";

const glint = defineSurprise("test-glint", z.object({ size: z.int() }));

test("one of a kind waits, until it is taken or the player sleeps, and a day has two at most", () => {
  const ana = player();
  ana.do(glint.begin, { size: 1 });
  expect([glint.waiting(ana.game), ana.do(glint.turnsUp, 100)]).toEqual([{ size: 1 }, false]);
  ana.do(glint.end);
  expect(ana.do(glint.turnsUp, 100)).toBe(true);
  ana.do(glint.begin, { size: 2 });
  ana.do(glint.end);
  expect(ana.do(glint.turnsUp, 100)).toBe(false);

  ana.do(sleep);
  expect(ana.do(glint.turnsUp, 100)).toBe(true);
  ana.do(glint.begin, { size: 3 });
  ana.do(sleep);
  expect(glint.waiting(ana.game)).toBeUndefined();
});

test("a button acts on the step that it was made for, and on no later one", () => {
  const ana = player();
  ana.do(glint.begin, { size: 1 });
  const step = glint.step(ana.game);
  expect(ana.do(glint.require, step)).toEqual({ size: 1 });
  ana.do(glint.update, { size: 2 });
  expect(ana.refusal(glint.require, step)).toBe("stale");
});

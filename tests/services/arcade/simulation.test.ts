import fc from "fast-check";
import { expect, test } from "vitest";
import { BARS, FIELD, MAX_TICKS, PLAYER, SWARM, ZONE } from "../../../src/services/arcade/field.ts";
import { encodeInput, HOLD, inputAt } from "../../../src/services/arcade/input.ts";
import { advance, endingOf, isBlinkedOut, MODES, newRun } from "../../../src/services/arcade/simulation.ts";
import { forecast, MOVES, playStep } from "../../../src/services/arcade/steps.ts";
import { isShielded, livingLocusts, shareAlive } from "../../../src/services/arcade/swarm.ts";

const SECOND = 60;

/** A run whose player cannot be hit, with only the first `locusts` alive. */
function sheltered({ mode = "pc", locusts = 18 } = {}) {
  const run = { ...newRun(mode), safeUntil: Number.MAX_SAFE_INTEGER };
  run.swarm.lives.fill(0, locusts);
  return run;
}

const hold = (run, input, ticks) => Array.from({ length: ticks }).flatMap(() => advance(run, 1, input));

function shootAt(run, { x, y }) {
  run.shots.push({ x, y: y + PLAYER.shotSpeed });
  advance(run, 1, 0);
}

function spitOn(run) {
  run.enemyShots = [{ ...run.player }];
  advance(run, 1, 0);
}

test("the player moves in X and Y, and the walls block without hurting", () => {
  const run = sheltered();
  hold(run, HOLD.left | HOLD.up, 2 * SECOND);
  expect(run.player).toEqual({ x: ZONE.left, y: ZONE.top });
  hold(run, HOLD.right | HOLD.down, 2 * SECOND);
  expect(run).toMatchObject({ player: { x: ZONE.right, y: ZONE.bottom }, hearts: 3, score: 0 });
});

test("a hit takes one of 3 hearts and 150 points, then the player blinks, untargetable, for 3 s", () => {
  const run = newRun("pc");
  spitOn(run);
  expect(run).toMatchObject({ hearts: 2, score: -150 });
  let blinks = 0;
  while (run.tick < 3 * SECOND) {
    const wasOut = isBlinkedOut(run);
    spitOn(run);
    if (isBlinkedOut(run) && !wasOut) blinks += 1;
  }
  expect(run.hearts).toBe(2);
  expect(blinks).toBe(17);
  expect(isBlinkedOut(run)).toBe(false);
  spitOn(run);
  expect(run).toMatchObject({ hearts: 1, score: -300 });
});

test("with no hearts the game is lost, and the controls stop", () => {
  const run = { ...newRun("pc"), hearts: 1 };
  spitOn(run);
  expect(endingOf(run)).toBe("lost");
  const ended = structuredClone(run);
  hold(run, HOLD.left | HOLD.fire, SECOND);
  expect(run).toEqual(ended);
});

test("shots keep their X, pass each other, and the player's own pass the player", () => {
  const run = newRun("pc");
  const { x, y } = run.player;
  run.shots = [{ x, y: y + 60 }];
  run.enemyShots = [{ x, y: y - 160 }];
  hold(run, 0, 10);
  expect(run.shots).toEqual([{ x, y: y + 60 - 10 * PLAYER.shotSpeed }]);
  expect(run.enemyShots).toEqual([{ x, y: y - 160 + 10 * SWARM.shotSpeed }]);
  expect(run.shots[0].y).toBeLessThan(run.enemyShots[0].y);
  hold(run, HOLD.left, 5);
  expect(run).toMatchObject({ hearts: 3, shots: [{ x }], enemyShots: [{ x }] });
});

test("a locust takes 3 hits at 10 points each, dies alone for 100 more, and shortens the life bar", () => {
  const run = sheltered();
  const scores = [1, 2, 3].map(() => {
    shootAt(run, livingLocusts(run.swarm)[0]);
    return [run.score, shareAlive(run.swarm)];
  });
  expect(scores).toEqual([
    [10, 1],
    [20, 1],
    [130, 17 / 18],
  ]);
  expect(run.swarm.lives).toEqual([0, ...Array(17).fill(3)]);
});

test("killing the last locust wins", () => {
  const run = sheltered({ locusts: 1 });
  for (const _ of [1, 2, 3]) shootAt(run, livingLocusts(run.swarm)[0]);
  expect(endingOf(run)).toBe("won");
});

test.each([
  ["pc", -1],
  ["stepped", -1],
  ["mobile", 0],
])("on %s a miss scores %i", (mode, score) => {
  const run = { ...sheltered({ mode }), player: { x: ZONE.left, y: ZONE.bottom } };
  advance(run, 1, HOLD.fire);
  hold(run, 0, SECOND);
  expect(run).toMatchObject({ score, shots: [] });
});

test("every 7 s the swarm is untargetable for 2 s", () => {
  const seconds = Array.from({ length: 24 }, (_, second) => second);
  for (const offset of [0, SECOND - 1]) {
    expect(seconds.filter((second) => isShielded(second * SECOND + offset))).toEqual([7, 8, 14, 15, 21, 22]);
  }
  const run = { ...sheltered({ locusts: 1 }), tick: 9 * SECOND - 1 };
  shootAt(run, livingLocusts(run.swarm)[0]);
  expect(run).toMatchObject({ score: 0, shots: [{}] });
  advance(run, 1, 0);
  expect(run).toMatchObject({ score: 10, shots: [] });
});

test.each([
  [10, "inner", 2],
  [9, "outer", 4],
])("with %i of 18 locusts the swarm turns at the %s bars, at speed %i", (locusts, bars, speed) => {
  const run = sheltered({ locusts });
  const before = livingLocusts(run.swarm);
  advance(run, 1, 0);
  expect(livingLocusts(run.swarm)).toEqual(before.map((locust) => ({ ...locust, x: locust.x + speed })));
  const columns = Array.from({ length: 10 * SECOND }).flatMap(() => {
    advance(run, 1, 0);
    return livingLocusts(run.swarm).map(({ x }) => x);
  });
  const reached = { left: Math.min(...columns) - SWARM.reach.x, right: Math.max(...columns) + SWARM.reach.x };
  expect(reached).toEqual(BARS[bars]);
});

test("each enemy shot comes from a living locust, and any of them may fire", () => {
  const run = sheltered({ locusts: 8 });
  const shooters = new Set();
  for (let shots = 0; shots < 100; shots++) {
    hold(run, 0, SWARM.reloadTicks);
    const shot = run.enemyShots.at(-1);
    shooters.add(livingLocusts(run.swarm).find(({ x, y }) => x === shot.x && y + SWARM.reach.y === shot.y)?.index);
  }
  expect([...shooters].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(run.enemyShots.every(({ y }) => y <= FIELD.height)).toBe(true);
});

test("a run is lost after 5 minutes", () => {
  const run = { ...sheltered(), tick: 300 * SECOND - 1 };
  expect(endingOf(run)).toBeUndefined();
  advance(run, 1, 0);
  expect([endingOf(run), run.tick]).toEqual(["lost", MAX_TICKS]);
});

const heldInputs = fc.array(fc.tuple(fc.nat(31), fc.integer({ min: 1, max: 40 })), { maxLength: 40, size: "max" });

test("the same seed and inputs give the same run, also through a log and through storage, in whole numbers", () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...MODES), heldInputs, (seed, mode, held) => {
      let stored = newRun(mode);
      let log = "";
      for (const [input, ticks] of held) {
        for (let tick = 0; tick < ticks; tick++) advance(stored, seed, input);
        log += encodeInput(input).repeat(ticks);
        stored = JSON.parse(JSON.stringify(stored));
      }
      const replayed = newRun(mode);
      for (let tick = 0; tick < log.length; tick++) advance(replayed, seed, inputAt(log, tick));
      expect(replayed).toEqual(stored);
      expect(JSON.stringify(replayed)).not.toContain(".");
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a forecast knows, without the seed, where a move ends and whether it hurts", () => {
  const moves = fc.array(fc.constantFrom(...MOVES), { maxLength: 25, size: "max" });
  fc.assert(
    fc.property(fc.integer(), moves, (seed, played) => {
      const run = newRun("stepped");
      for (const move of played) {
        const [{ endsAt, hurts }, { hearts }] = [forecast(run, move), run];
        playStep(run, seed, move);
        expect({ endsAt, hurts }).toEqual({ endsAt: run.player, hurts: run.hearts < hearts });
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

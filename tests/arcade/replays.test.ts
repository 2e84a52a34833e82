import { expect, test } from "vitest";
import { MAX_REPLAYS, Replays, SLICE_TICKS } from "../../src/arcade/replays.ts";
import { plannedRun } from "./runs.ts";

const { log, run } = plannedRun(7, "pc", "won");

test("a replay lets other work run between its slices", async () => {
  let turns = 0;
  let immediate = setImmediate(function count() {
    turns += 1;
    immediate = setImmediate(count);
  });
  expect(await new Replays().replay(7, { mode: "pc", log })).toEqual(run);
  clearImmediate(immediate);
  expect(turns).toBeGreaterThanOrEqual(Math.floor(log.length / SLICE_TICKS));
});

test("a replay past the number that run at once is refused, until there is room", async () => {
  const replays = new Replays();
  const replay = () => replays.replay(7, { mode: "pc", log });
  const inHand = Array.from({ length: MAX_REPLAYS }, replay);
  await expect(replay()).rejects.toThrow("refusal.arcadeBusy");
  await Promise.all(inHand);
  expect(await replay()).toEqual(run);
});

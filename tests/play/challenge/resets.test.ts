import { expect, test } from "vitest";
import { censusOf } from "../../../src/admin/census.ts";
import { eraseAccount } from "../../../src/admin/erasure.ts";
import { undoableResets, undoReset } from "../../../src/admin/resets.ts";
import { challengeStandings } from "../../../src/play/queries/challenge.ts";
import { unheardResets } from "../../../src/services/admin/reset-news.ts";
import { startRun } from "../../../src/services/challenge/runs.ts";
import { challengeOfWeek } from "../../../src/services/challenge/weeks.ts";
import { isFinishedRun, isInChallenge } from "../../../src/services/kernel/challenge.ts";
import { thisWeek } from "../../../src/services/kernel/real-dates.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { begin, keyFor, openPlay, reset } from "../../support/play.ts";

const [ana, guest, admin] = [1, 2, 3].map((user) => keyFor(user));

/** Ana has three campaigns and has scored 900; the guest has none and has scored 700. */
async function openBoard() {
  const { play, time, newPlay } = await openPlay();
  const score = (player, gold) =>
    play.run([player], (session) => {
      const run = startRun(session, "Guest");
      Object.assign(run.save, { gold, inventory: new Map() });
      while (!isFinishedRun(run.save)) sleep(run);
    });
  await play.run([ana], (session) => [1, 2, 3].map(() => begin(session)));
  await score(ana, 900);
  await score(guest, 700);
  return {
    play,
    score,
    async board() {
      const { top } = await challengeStandings(newPlay(), admin, challengeOfWeek(thisWeek(time).index));
      return top.map(({ name, value }) => `${name} ${value}`);
    },
    async undo() {
      const [{ id }] = await undoableResets(play, admin.guildId);
      return undoReset(play, admin, id);
    },
  };
}

test("the board has each player's best, and runs count as no campaigns", async () => {
  const { play, score, board } = await openBoard();
  await score(guest, 1200);
  await score(guest, 300);
  expect(await board()).toEqual(["Guest 1200", "Ana 900"]);
  expect(await censusOf(play, admin.guildId, {})).toMatchObject({ campaigns: 3, players: 1, runs: 2, gold: 1500 });
});

test("a world's reset leaves runs alone", async () => {
  const { play, board } = await openBoard();
  await reset(play, admin, { world: "campo" });
  expect([await board(), isInChallenge(await play.peek(ana))]).toEqual([["Ana 900", "Guest 700"], true]);
});

test("a server's reset takes the runs, and its undo brings back those not replaced since", async () => {
  const { play, score, board, undo } = await openBoard();
  await reset(play, admin, {});
  expect([await board(), isInChallenge(await play.peek(ana))]).toEqual([[], false]);
  await score(guest, 100);
  const { campaigns, skipped } = await undo();
  expect([campaigns, skipped, await board()]).toEqual([3, [], ["Ana 900", "Guest 100"]]);
  expect(await undoableResets(play, admin.guildId)).toEqual([]);
});

test("a player with no campaign is told when a reset takes their run, and when it comes back", async () => {
  const { play, undo } = await openBoard();
  await reset(play, admin, {});
  await undo();
  const heard = async (player) =>
    unheardResets((await play.peek(player)).account).map(({ kind, campaigns }) => `${kind} ${campaigns}`);
  expect([await heard(guest), await heard(ana)]).toEqual([
    ["reset 0", "undo 0"],
    ["reset 3", "undo 3"],
  ]);
});

test("an erasure takes the best score", async () => {
  const { play, board } = await openBoard();
  await eraseAccount(play, guest);
  expect(await board()).toEqual(["Ana 900"]);
});

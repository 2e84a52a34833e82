import { startRun } from "../../src/services/challenge/runs.ts";
import { RUN_DAYS } from "../../src/services/kernel/challenge.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { clearNotices } from "../../src/services/kernel/notices.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { arrange, type Situation } from "../support/situations.ts";

/** Starts a run, and sleeps until a day of it with a purse that earns a star. */
function runUntil(day: number): (farm: Game) => void {
  return (farm) => {
    const run = startRun(farm, "");
    run.save.gold = 6543;
    while (run.save.day < day) sleep(run);
    clearNotices(run.save, Number.POSITIVE_INFINITY);
  };
}

export default [
  {
    name: "the last day of a challenge's run",
    showsNames: true,
    commands: ["desafio", "status", "dormir", "ranking"],
    within: /^desafio/,
    async prepare({ play, user, friend }) {
      await arrange(play, friend, runUntil(RUN_DAYS + 1));
      await arrange(play, user, runUntil(RUN_DAYS));
      return [];
    },
  },
] satisfies Situation[];

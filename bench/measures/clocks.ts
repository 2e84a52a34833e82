import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { advanceDueSaves } from "../../src/jobs/tick.ts";
import { createLog } from "../../src/log.ts";
import { PASS_OUT, startClock } from "../../src/services/kernel/clock.ts";
import { populate, withPlay } from "../../tests/support/saves.ts";
import { populateByCopying } from "../crowd.ts";
import { drive, percentile } from "../load.ts";
import { CROWD, type Measure, PLAYERS, pathOf, times } from "../rig.ts";
import { gatherAndSleep } from "../routines.ts";

const TICKS = 2000;
const SLEEPERS = 10_000;
const SECONDS_TO_GO = 12;

/** Every clock is running, and none is due. */
export const idleTick: Measure = async (rig) => {
  const medianTickMs = (size: number): Promise<number> =>
    withPlay(rig.emptyDatabase(), async (play) => {
      await populateByCopying(play, { guildId: rig.sandbox.guildId, size, prepare: startClock }, false);
      const options = { play, log: createLog("error"), goOn: () => true, onAdvanced: () => undefined };
      const durations: number[] = [];
      while (durations.length < TICKS) {
        const startedAt = performance.now();
        await advanceDueSaves({ shardId: 0, shardCount: 1 }, options);
        durations.push(performance.now() - startedAt);
      }
      return percentile(durations, 0.5);
    });
  const [few, many] = [await medianTickMs(1000), await medianTickMs(CROWD)];
  return [
    {
      measure: "An idle tick, 100,000 saves against 1,000",
      result: `${times(many / few)} (${many.toFixed(2)} ms against ${few.toFixed(2)} ms)`,
      target: "2×, aim 1×",
      met: many / few <= 2,
    },
  ];
};

/** None of the sleepers is in the cache, and other players keep 64 commands in flight throughout. */
export const lastChances: Measure = async (rig) => {
  const url = await rig.crowdedDatabase();
  const { guildId } = rig.sandbox;
  await withPlay(url, (play) =>
    populate(play, {
      guildId,
      size: SLEEPERS,
      first: CROWD,
      prepare(game) {
        game.save.minute = PASS_OUT - SECONDS_TO_GO;
        startClock(game);
      },
    }),
  );
  return rig.running("bot", url, async () => {
    const players = rig.players(PLAYERS);
    await drive(players, gatherAndSleep, (_, seconds) => seconds < 2);
    const database = new Sqlite(pathOf(url), { readonly: true });
    // Starting the bot moved all their clocks to the same instant.
    const dueAt = database.prepare<[], number>(`SELECT MIN("dueAt") FROM "Save"`).pluck().get() ?? 0;
    const anyAwake = database.prepare<[number], number>(`SELECT 1 FROM "Save" WHERE "dueAt" <= ? LIMIT 1`);
    const due = database
      .prepare<[number], number>(`SELECT COUNT(*) FROM "Save" WHERE "dueAt" <= ?`)
      .pluck()
      .get(dueAt + 999);
    if (due !== SLEEPERS) throw new Error(`${due} saves are due in the same second, not ${SLEEPERS}`);

    await sleep(dueAt - Date.now() - 500);
    let asleepAt: number | undefined;
    const load = drive(players, gatherAndSleep, () => asleepAt === undefined);
    while (anyAwake.get(dueAt + 999)) await sleep(25);
    asleepAt = Date.now();
    const { slowestMs } = await load;
    database.close();
    const seconds = (asleepAt - dueAt) / 1000;
    return [
      {
        measure: "10,000 last chances running out together, under load",
        result: `all asleep in ${seconds.toFixed(1)} s; slowest command ${Math.round(slowestMs)} ms`,
        target: "5 s and 1 s, aim 2 s",
        met: seconds <= 5 && slowestMs <= 1000,
      },
    ];
  });
};

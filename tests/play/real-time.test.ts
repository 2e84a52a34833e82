// A suspend or a corrected system clock moves the real date, and not the steady time that game clocks run on.
import { expect, test } from "vitest";
import { advanceDueSaves } from "../../src/jobs/tick.ts";
import { Uptime } from "../../src/jobs/uptime.ts";
import { createLog } from "../../src/log.ts";
import { Play } from "../../src/play/play.ts";
import { NO_TELEMETRY } from "../../src/play/telemetry.ts";
import { DAWN, passOutAt, startClock } from "../../src/services/kernel/clock.ts";
import { DAY_MS, realDay, requireGame } from "../../src/services/kernel/game.ts";
import { thisWeek } from "../../src/services/kernel/real-dates.ts";
import { begin, keyFor, openPlay } from "../support/play.ts";

const ANA = keyFor(1);

test.each([-1, 1])(
  "a jump of %i weeks turns days and weeks, and moves no game clock, even over a restart",
  async (weeks) => {
    const { database, time, newPlay } = await openPlay();
    let jump = 0;
    const clocks = { now: () => time.now + jump, steadyNow: () => time.now };
    const play = new Play({ database, ...clocks, gameSpeed: 1, telemetry: NO_TELEMETRY });
    const uptime = new Uptime(play, 1);
    await uptime.connected(0);
    await play.run([ANA], (session) => startClock(begin(session)));
    const before = requireGame(await play.peek(ANA));

    jump = weeks * 7 * DAY_MS;
    time.now += 5000;
    expect(uptime.serving).toHaveLength(1);
    await uptime.beat();
    const advanced = [];
    await advanceDueSaves(uptime.serving[0], {
      play,
      log: createLog("silent"),
      goOn: () => true,
      onAdvanced: (game) => advanced.push(game),
    });
    const after = requireGame(await play.peek(ANA));
    expect([advanced, after.save.minute]).toEqual([[], DAWN + 5]);
    expect(passOutAt(after) - passOutAt(before)).toBe(jump);
    expect([realDay(after) - realDay(before), thisWeek(after).index - thisWeek(before).index]).toEqual([
      7 * weeks,
      weeks,
    ]);

    // A new process counts its steady time from the system's clock.
    time.now += jump;
    const restarted = newPlay();
    await new Uptime(restarted, 1).connected(0);
    expect(requireGame(await restarted.peek(ANA)).save.minute).toBe(DAWN + 5);
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { eat } from "../../../src/services/bag/eating.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { dateOf } from "../../../src/services/kernel/calendar.ts";
import { dueAt, pause, timeShown } from "../../../src/services/kernel/clock.ts";
import { travel } from "../../../src/services/kernel/travel.ts";
import { goOnRegardless, sleep } from "../../../src/services/night/sleep.ts";
import { player, START_OF_TIME } from "../../support/player.ts";

const stroll = (game) => travel(game, game.world.sites.require(game.save.region === "vale" ? "fazenda" : "vale"));
const kinds = (ana) => ana.readNotices().map((notice) => notice.kind);

function upSince(minutes, options) {
  const ana = player(options);
  ana.do(stroll);
  ana.wait(minutes);
  return ana;
}

test("a morning waits for the first game action", () => {
  const ana = player();
  ana.wait(86_400);
  expect([ana.save.day, timeShown(ana.save), dueAt(ana.save)]).toEqual([1, "06:00", null]);
});

test("one real second is one game minute, times the game speed and the server's pace", () => {
  expect(timeShown(upSince(75).save)).toBe("07:15");
  expect(timeShown(upSince(10, { gameSpeed: 6 }).save)).toBe("07:00");
  expect(timeShown(upSince(10, { gameSpeed: 6, settings: { pace: 0.5 } }).save)).toBe("06:30");
});

test("a new pace holds from the next morning on", () => {
  const ana = upSince(60);
  ana.session = {
    ...ana.session,
    server: { ...ana.session.server, settings: { ...ana.session.server.settings, pace: 2 } },
  };
  ana.do(pause);
  ana.do(stroll);
  ana.wait(60);
  expect(timeShown(ana.save)).toBe("08:00");
  ana.do(sleep);
  ana.do(stroll);
  ana.wait(60);
  expect(timeShown(ana.save)).toBe("08:00");
});

test("a refusal does not start the clock", () => {
  const ana = player();
  expect(ana.refusal(collect, "pesca", ana.item("sardinha"), 1)).toBe("wrongPlace");
  expect(ana.save.clockAt).toBeNull();
});

test("a pause holds until the next game action", () => {
  const ana = upSince(30);
  ana.do(pause);
  ana.wait(5000);
  expect(timeShown(ana.save)).toBe("06:30");
  ana.do(stroll);
  ana.wait(15);
  expect(timeShown(ana.save)).toBe("06:45");
});

test("midnight shows as 00:00 and says go to bed; at 02:00 the clock stops for the last chance", () => {
  const ana = upSince(18 * 60 - 1);
  expect([timeShown(ana.save), kinds(ana)]).toEqual(["23:59", []]);
  expect(dueAt(ana.save)).toBe(START_OF_TIME + 18 * 60_000);
  ana.wait(1);
  expect([timeShown(ana.save), kinds(ana)]).toEqual(["00:00", ["bedtime"]]);
  ana.wait(120);
  expect([timeShown(ana.save), kinds(ana)]).toEqual(["02:00", ["lastCall"]]);
  ana.wait(59);
  expect([ana.save.day, timeShown(ana.save), kinds(ana)]).toEqual([1, "02:00", []]);
});

test("silence through the last chance is a forced sleep, which costs one day however long the absence", () => {
  const ana = upSince(21 * 60);
  expect(ana.save).toMatchObject({ day: 2, energy: 50, place: "cabana", clockAt: null });
  ana.wait(30 * 86_400);
  expect(ana.save.day).toBe(2);
  expect(ana.readNotices()).toMatchObject([{ kind: "morning", forced: true }]);
});

test("at the last chance sleep is whole, pausing is refused, and any game action is a forced sleep", () => {
  const sleeper = upSince(20 * 60);
  expect(sleeper.refusal(pause)).toBe("tooLateToPause");
  sleeper.do(sleep);
  expect(sleeper.save).toMatchObject({ day: 2, energy: 100 });

  const eater = upSince(20 * 60, { energy: 80, has: { pao: 1 } });
  expect(eater.refusal(eat, eater.item("pao"), 1)).toBe("collapsed");
  expect([eater.save.day, eater.save.energy, eater.count("pao")]).toEqual([2, 50, 1]);
});

test("at the last chance a tap brings no penalty, unless it is the button that says so", () => {
  const ana = upSince(20 * 60);
  expect(ana.tapRefusal(stroll)).toBe("lastChance");
  expect(ana.save.day).toBe(1);
  ana.tap(goOnRegardless);
  expect(ana.save).toMatchObject({ day: 2, energy: 50 });
  expect(ana.tapRefusal(goOnRegardless)).toBe("stale");
});

test("a sleep that a forced sleep overtook only shows that morning", () => {
  const ana = upSince(21 * 60);
  ana.do(sleep);
  expect(ana.save).toMatchObject({ day: 2, energy: 50 });
  ana.readNotices();
  ana.do(sleep);
  expect(ana.save).toMatchObject({ day: 3, energy: 100 });
});

test("time never runs backwards", () => {
  const ana = upSince(90);
  ana.wait(-3600);
  expect(timeShown(ana.save)).toBe("07:30");
});

test.each([
  [28, { year: 1, season: "primavera", day: 28 }],
  [29, { year: 1, season: "verao", day: 1 }],
  [57, { year: 1, season: "outono", day: 1 }],
  [112, { year: 1, season: "inverno", day: 28 }],
  [113, { year: 2, season: "primavera", day: 1 }],
])("day %i of a campaign is %o", (day, date) => {
  expect(dateOf(day)).toEqual(date);
});

/** The clock as the rules tell it: a counter that something ticks once a game minute. */
class TickedClock {
  day = 1;
  minute = 360;
  running = false;
  energy = 100;
  sleep(energy) {
    Object.assign(this, { day: this.day + 1, minute: 360, running: false, energy });
  }
  tick() {
    if (this.running && ++this.minute === 27 * 60) this.sleep(50);
  }
  act() {
    if (this.minute >= 26 * 60) this.sleep(50);
    else this.running = true;
  }
  pause() {
    if (this.minute < 26 * 60) this.running = false;
  }
}

test("the derived clock agrees with one that ticks minute by minute", () => {
  const step = fc.oneof(
    fc.constantFrom("act", "act", "pause", "sleep"),
    fc.integer({ min: 1, max: 70 }),
    fc.integer({ min: 1000, max: 1300 }),
  );
  const property = fc.property(
    fc.constantFrom(0.5, 1, 4, 250),
    fc.array(step, { maxLength: 40, size: "max" }),
    (gameSpeed, steps) => {
      const ana = player({ gameSpeed });
      const model = new TickedClock();
      for (const next of steps) {
        if (typeof next === "number") {
          ana.wait(next / gameSpeed);
          for (let minute = 0; minute < next; minute++) model.tick();
        } else {
          ana.refusal({ act: stroll, pause, sleep }[next]);
          model[next](100);
        }
        ana.readNotices();
        const { day, minute, energy, clockAt } = ana.save;
        expect({ day, minute, energy, running: clockAt !== null }).toEqual({ ...model });
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

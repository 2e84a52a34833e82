import { expect, test } from "vitest";
import { visitorFigures } from "../../src/content/visitors.ts";
import { erase } from "../../src/services/account/erasure.ts";
import { answerVisitor, collectGifts, goldWaiting, nextToAnswer } from "../../src/services/visitors/answers.ts";
import { attractVisitor } from "../../src/services/visitors/arrival.ts";
import { stageOf } from "../../src/services/visitors/stays.ts";
import { player, START_OF_TIME } from "../support/player.ts";

const HOUR = 3_600_000;

const stay = (more) => ({
  key: "visitor:7",
  at: START_OF_TIME,
  figure: "saci",
  round: 0,
  crowd: 4,
  answers: [],
  ...more,
});

function setStays(who, ...stays) {
  who.session = { ...who.session, server: { ...who.session.server, stays } };
  return who;
}

function attracted(fields, ...stays) {
  const ana = setStays(player({ day: 4, energy: 50, ...fields }), ...stays);
  ana.do(attractVisitor);
  return ana.session.account.outbox?.[0];
}

test("half a day's work brings a visitor, with or without a square", () => {
  expect(attracted({})).toMatchObject({ does: "keep", data: { figure: "saci", crowd: 2 } });
  expect(attracted({ settings: { square: "1" } })).toMatchObject({ does: "send" });
  for (const fields of [{ energy: 51 }, { day: 3 }, { settings: { switchedOff: ["visitors"] } }]) {
    expect(attracted(fields)).toBeUndefined();
  }
});

test("the next comes ten hours later at the soonest, is somebody else, and expects most of the usual crowd", () => {
  const after = (hours, more) => attracted({}, stay({ at: START_OF_TIME - hours * HOUR, answers: [1], ...more }));
  expect(after(9.9)).toBeUndefined();
  expect([29.9, 30].map((hours) => after(hours, { answers: [] })?.does)).toEqual([undefined, "keep"]);
  expect(after(10, { answers: [1000, 0, 2000] }).data).toEqual({ figure: "iara", round: 0, crowd: 2250 });
  expect(after(10, { figure: visitorFigures().all.at(-1).id }).data).toEqual({ figure: "saci", round: 1, crowd: 2 });
});

test("a stay has a stage for the first answer, half the crowd and all of it", () => {
  expect([0, 1, 2, 3, 9].map((count) => stageOf(stay({ crowd: 3, answers: [count] })))).toEqual([0, 1, 2, 3, 3]);
  expect([49, 50, 99, 100].map((count) => stageOf(stay({ crowd: 100, answers: [0, count] })))).toEqual([1, 2, 2, 3]);
});

test("the first and the last to answer end with the same gift, and one who did not answer gets none", () => {
  const [first, last, absent] = ["1", "2", "3"].map((userId) => setStays(player({ userId }), stay()));
  first.do(answerVisitor, "visitor:7", 0);
  expect(setStays(first, stay({ answers: [1] })).do(collectGifts)).toBe(20);
  last.wait(23.9 * 3600);
  last.do(answerVisitor, "visitor:7", 2);
  for (const each of [first, last, absent]) setStays(each, stay({ answers: [1, 2, 1] }));
  first.wait(7 * 24 * 3600);
  expect([first, last, absent, first].map((each) => each.do(collectGifts))).toEqual([40, 60, 0, 0]);
  expect(first.save.earned).toBe(0);
});

test("an answer counts once, even after an erasure, and not after a day", () => {
  const ana = setStays(player(), stay({ answers: [4] }));
  expect([0, 1].map((choice) => ana.do(answerVisitor, "visitor:7", choice))).toEqual([true, false]);
  ana.do(collectGifts);
  erase(ana.session);
  expect([answerVisitor(ana.session, "visitor:7", 0), goldWaiting(ana.session)]).toEqual([false, 0]);

  const late = setStays(player(), stay());
  late.wait(24 * 3600);
  expect([late.refusal(answerVisitor, "visitor:7", 0), nextToAnswer(late.session)]).toEqual(["visitorGone", undefined]);
});

test("every figure speaks both languages", () => {
  for (const { title, call, choices, story } of visitorFigures().all.flatMap(({ tales }) => tales)) {
    for (const { pt, en } of [title, call, ...story, ...choices.map(({ reply }) => reply)]) expect(pt).not.toBe(en);
  }
});

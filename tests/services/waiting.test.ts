import { expect, test } from "vitest";
import { engage } from "../../src/services/cave/combat.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { findsOfTheHour, hourToFind } from "../../src/services/finds/hours.ts";
import { timeShown } from "../../src/services/kernel/clock.ts";
import { waitUntil } from "../../src/services/kernel/waiting.ts";
import { player } from "../support/player.ts";

const warnings = (ana) => ana.readNotices().map(({ kind }) => kind);

test("waiting is free, and the clock runs on from that hour", () => {
  const ana = player();
  ana.do(waitUntil, 12);
  ana.wait(30.5);
  ana.do(waitUntil, 18);
  ana.wait(5.6);
  expect([timeShown(ana.save), ana.save.energy, ana.save.day]).toEqual(["18:05", 100, 1]);
});

test("an hour that has begun or is past is refused", () => {
  const ana = player({ minute: 12 * 60 });
  expect([7, 12, 13].map((hour) => ana.refusal(waitUntil, hour))).toEqual(["hourPast", "hourPast", undefined]);
});

test("waiting is refused in a fight", () => {
  const ana = player({ at: "caverna" });
  ana.do(engage, ana.world.monsters.require("gosma"));
  expect(ana.refusal(waitUntil, 12)).toBe("inFight");
});

test("waiting for midnight brings each warning once, and then the forced sleep", () => {
  const ana = player();
  ana.do(waitUntil, 24);
  expect([timeShown(ana.save), warnings(ana)]).toEqual(["00:00", ["bedtime"]]);
  ana.wait(119);
  expect(warnings(ana)).toEqual([]);
  ana.wait(1);
  expect(warnings(ana)).toEqual(["lastCall"]);
  ana.wait(60);
  expect([ana.save.day, ana.save.energy]).toEqual([2, 50]);
});

test.each(["campo", "serra"])("morning, afternoon and night have different finds in %s", (world) => {
  const ana = player({ world, levels: { pesca: 1, coleta: 1 } });
  const found = [7, 12, 18].map((hour) => {
    ana.do(waitUntil, hour);
    return findsOfTheHour(ana.game).map(({ id }) => id);
  });
  expect(found).toEqual([
    ["gloria-da-manha", "peixe-agulha"],
    ["maravilha", "arraia"],
    ["dama-da-noite", "peixe-lanterna"],
  ]);
});

test("waiting is offered only where it is all that is needed", () => {
  const [novice, angler] = [player(), player({ at: "praia", levels: { pesca: 4 } })];
  const squid = angler.item("lula");
  expect([hourToFind(novice.game, squid), hourToFind(angler.game, squid)]).toEqual([undefined, 18]);
  angler.do(waitUntil, 18);
  angler.do(collect, "pesca", squid, 1);
  expect([hourToFind(angler.game, squid), hourToFind(angler.game, angler.item("arraia"))]).toEqual([
    undefined,
    undefined,
  ]);
});

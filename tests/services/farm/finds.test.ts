import { expect, test } from "vitest";
import { takeGoods } from "../../../src/services/admin/goods.ts";
import { collect, isOnOffer, spotsAt } from "../../../src/services/finds/finds.ts";
import { MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { levelIn } from "../../../src/services/kernel/skills.ts";
import { weatherOn } from "../../../src/services/kernel/weather.ts";
import { player } from "../../support/player.ts";

const WORK = [
  ["coleta", "madeira", "fazenda", "Axe"],
  ["coleta", "feno", "fazenda", "Sickle"],
  ["coleta", "pedra", "fazenda", "Pickaxe"],
  ["pesca", "sardinha", "praia", "rod"],
  ["mineracao", "pedra", "caverna", "Pickaxe"],
  ["mineracao", "minerio-cobre", "caverna", "Pickaxe"],
];

test.each(["campo", "serra"].flatMap((world) => WORK.map((row) => [world, ...row])))(
  "in %s, %s of %s at %s costs 5 energy, gives a point and the item, and names its tool",
  (world, skill, item, at, tool) => {
    const ana = player({ world, at });
    ana.do(collect, skill, ana.item(item), 1);
    expect([ana.save.energy, ana.save.skills.get(skill), ana.count(item)]).toEqual([95, 1, 1]);
    expect(ana.told).toContain(tool);
    expect(ana.save.clockAt).not.toBeNull();
  },
);

test("an outdoor action works from a place of its region, and steps outside", () => {
  const ana = player({ at: "cabana" });
  ana.do(collect, "coleta", ana.item("madeira"), 1);
  expect(ana.save).toMatchObject({ region: "fazenda", place: null });
});

test("the wrong place changes nothing, and a player who agrees walks there", () => {
  const ana = player();
  const before = { ...ana.save };
  expect(ana.refusal(collect, "pesca", ana.item("sardinha"), 2)).toBe("wrongPlace");
  expect(ana.save).toEqual(before);
  ana.tap(collect, "pesca", ana.item("sardinha"), 2);
  expect([ana.save.place, ana.count("sardinha")]).toEqual(["praia", 2]);
});

test("repeating stops at 10 energy: 18 gathers from 100, and one from there", () => {
  const ana = player();
  ana.do(collect, "coleta", ana.item("madeira"), 99);
  expect([ana.save.energy, ana.save.skills.get("coleta")]).toEqual([10, 18]);
  expect(ana.told).toContain("Did 18 of 99: you are tired");
  ana.do(collect, "coleta", ana.item("madeira"), 99);
  expect([ana.save.energy, ana.save.skills.get("coleta"), ana.save.day]).toEqual([5, 19, 1]);
});

test("what is not found that way, or needs a tool that an admin took, is refused", () => {
  const ana = player();
  ana.do(takeGoods, ana.item("machado"), 1);
  expect(ana.refusal(collect, "coleta", ana.item("sardinha"), 1)).toBe("notFoundThatWay");
  expect(ana.refusal(collect, "coleta", ana.item("madeira"), 1)).toBe("noTool");
});

test("a full stack stops the work, and then refuses it", () => {
  const ana = player({ has: { madeira: MAX_STACK - 2 } });
  ana.do(collect, "coleta", ana.item("madeira"), 5);
  expect([ana.count("madeira"), ana.save.energy]).toEqual([MAX_STACK, 90]);
  expect(ana.refusal(collect, "coleta", ana.item("madeira"), 1)).toBe("stackFull");
});

test("a fish is offered only at its level, season, hour and weather", () => {
  const beach = player().world.places.require("praia");
  const offered = (options) => {
    const { game } = player({ at: "praia", ...options });
    return spotsAt(game, "pesca", beach).filter((spot) => isOnOffer(game, spot));
  };
  const master = { levels: { pesca: 10 } };
  expect(offered({}).every(({ when }) => when.skills === undefined)).toBe(true);
  const year = Array.from({ length: 112 }, (_, day) => day + 1).flatMap((day) =>
    [8, 20].map((hour) => ({ day, minute: hour * 60 })),
  );
  for (const moment of year) {
    const weather = weatherOn(player(moment).game);
    const season = ["primavera", "verao", "outono", "inverno"][Math.floor((moment.day - 1) / 28)];
    const expected = Object.entries(beach.finds).filter(
      ([, { when }]) =>
        (when.weather?.includes(weather) ?? true) &&
        (when.seasons?.includes(season) ?? true) &&
        (!when.hours || (moment.minute >= when.hours[0] * 60 && moment.minute < when.hours[1] * 60)) &&
        moment.day >= (when.day ?? 0),
    );
    expect(offered({ ...master, ...moment }).map(({ item }) => item.id)).toEqual(expected.map(([id]) => id));
  }
  const [locked] = Object.entries(beach.finds).find(([, { when }]) => when.skills);
  const ana = player({ at: "praia" });
  expect(ana.refusal(collect, "pesca", ana.item(locked), 1)).toBe("notYet");
});

test("skill brings extras", () => {
  const haul = (level) => {
    const ana = player({ levels: { coleta: level } });
    ana.do(collect, "coleta", ana.item("madeira"), 18);
    return ana.count("madeira");
  };
  expect(haul(0)).toBe(18);
  expect(haul(10)).toBeGreaterThan(20);
});

test("points make levels, and a level says what it opens", () => {
  const ana = player();
  ana.save.skills = new Map([["coleta", ana.world.skills.coleta.levels[0] - 1]]);
  ana.do(collect, "coleta", ana.item("madeira"), 1);
  expect(levelIn(ana.game, "coleta")).toBe(1);
  expect(ana.told).toMatch(/^You gathered.*\n.*level \*\*1\*\*.*\nUnlocked/);
});

test("the same seed replays the same game", () => {
  const play = (seed) => {
    const ana = player({ seed, at: "caverna", levels: { mineracao: 10 } });
    ana.do(collect, "mineracao", ana.item("pedra"), 18);
    return [ana.save.inventory, ana.save.random];
  };
  expect(play(5)).toEqual(play(5));
  expect(play(5)).not.toEqual(play(6));
});

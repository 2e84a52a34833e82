import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { monster as monsterSchema } from "../../../src/content/schema/land.ts";
import {
  damageOf,
  defend,
  descend,
  flee,
  freshFight,
  guardFight,
  monstersLeft,
  strike,
} from "../../../src/services/cave/combat.ts";
import { DEPTH_BOARD } from "../../../src/services/cave/depth-record.ts";
import { waitingEncounter } from "../../../src/services/cave/encounters.ts";
import { stanceOf } from "../../../src/services/cave/stances.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { depthPercent, explore, floorIn, stepDown, wayDown } from "../../../src/services/kernel/depth.ts";
import { fightOf, setFight } from "../../../src/services/kernel/fight.ts";
import { levelIn } from "../../../src/services/kernel/skills.ts";
import { standAt } from "../../../src/services/kernel/whereabouts.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { player } from "../../support/player.ts";

const striker = () => strike;
const reader = (fight) => (["heavy", "guard"].includes(stanceOf(fight)) ? defend : strike);

/** Plays the fight to its end on endless energy, and returns how much was lost. */
function fightOn(ana, choose) {
  let lost = 0;
  for (let fight = fightOf(ana.game); fight; fight = fightOf(ana.game)) {
    ana.save.energy = 100;
    ana.do(choose(fight));
    lost += 100 - ana.save.energy;
  }
  return lost;
}

function atWayDown(floor, options = {}) {
  const ana = player({ at: "caverna", ...options });
  const cave = ana.world.places.require("caverna");
  ana.do((game) => {
    while (floorIn(game, cave) < floor) stepDown(game, cave);
    explore(game, cave, 1000);
  });
  return { ana, cave };
}

/** The energy that 25 kills cost a player whose attack about matches the monster's defence. */
function tollOf(world, monster, choose) {
  const cave = world.places.all.find((place) => monster.id in place.monsters);
  const ana = player({ world: world.id, at: cave.id, levels: { combate: Math.min(10, monster.defence) } });
  const { skills } = ana.save;
  let lost = 0;
  for (let kill = 0; kill < 25; kill++) {
    ana.save.skills = skills;
    setFight(ana.game, freshFight(monster, cave));
    lost += fightOn(ana, choose);
  }
  return lost;
}

test.each(builtInWorlds().all)("in $id, a reader loses clearly less energy than one who only strikes", (world) => {
  const withinReach = world.monsters.all.filter(({ defence }) => defence <= 16);
  const shares = withinReach.map((monster) => tollOf(world, monster, reader) / tollOf(world, monster, striker));
  expect(Math.max(...shares)).toBeLessThan(0.85);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(0.6);
});

test("every monster has a round worth waiting out, and so has one from a pack that gives no pattern", () => {
  const plain = monsterSchema.parse({ name: "Rato", description: "Rói.", damage: 1, defence: 0, drops: {} });
  for (const { pattern } of [plain, ...builtInWorlds().all.flatMap((world) => world.monsters.all)]) {
    expect(pattern.some((stance) => stance === "heavy" || stance === "guard")).toBe(true);
  }
});

test("only beating the guard leads down, and it is none of the day's monsters", () => {
  const { ana, cave } = atWayDown(1);
  const slime = ana.world.monsters.require("gosma");
  const slimes = monstersLeft(ana.game, cave, slime);
  ana.do(descend);
  ana.do(flee);
  expect(floorIn(ana.game, cave)).toBe(1);
  ana.do(descend);
  fightOn(ana, reader);
  expect([floorIn(ana.game, cave), ana.save.scores.get(DEPTH_BOARD)]).toEqual([2, 2]);
  expect(monstersLeft(ana.game, cave, slime)).toBe(slimes);
  expect(waitingEncounter(ana.game)).toBeDefined();
  expect(ana.refusal(descend)).toBe("noWayDown");
});

test.each([
  ["campo", "caverna"],
  ["serra", "mina"],
])("in %s, a miner who fights nothing but guards is still far from the boss after a season", (world, at) => {
  const ana = player({ world, at });
  const cave = ana.world.places.require(at);
  for (let day = 1; day <= 28; day++) {
    explore(ana.game, cave, 1000);
    standAt(ana.game, cave);
    ana.do(descend);
    while (fightOf(ana.game) && ana.save.energy > 5) ana.do(reader(fightOf(ana.game)));
    ana.do(sleep);
  }
  expect(floorIn(ana.game, cave)).toBeGreaterThan(2);
  expect(floorIn(ana.game, cave)).toBeLessThan(9);
});

test("the boss guards its floor, and whoever beat nine guards is past combat level 0", () => {
  const { ana, cave } = atWayDown(1);
  while (floorIn(ana.game, cave) < cave.floors) {
    ana.do(descend);
    fightOn(ana, reader);
    explore(ana.game, cave, 1000);
  }
  expect(levelIn(ana.game, "combate")).toBeGreaterThan(0);
  expect(guardFight(ana.game, cave).monster.boss).toBe(true);
});

test("below the boss the cave goes on: yields stay as they were, and guards grow up to a limit", () => {
  const at = (floor) => {
    const { ana, cave } = atWayDown(floor);
    const guard = guardFight(ana.game, cave);
    const daily = damageOf(ana.game, freshFight(guard.monster, cave));
    return {
      way: wayDown(ana.game, cave),
      yields: depthPercent(ana.game, cave),
      daily,
      guard: damageOf(ana.game, guard),
    };
  };
  const [bottom, deep, abyss] = [at(10), at(35), at(500)];
  expect(deep.guard).toBeGreaterThan(bottom.guard);
  expect(deep).toEqual({ ...bottom, way: 1, guard: deep.guard });
  expect(abyss).toEqual(deep);
});

test("a campaign that was already deep keeps its floor, and its next dig puts it on the board", () => {
  const { ana, cave } = atWayDown(10);
  ana.do(collect, "mineracao", ana.item("pedra"), 1);
  expect([floorIn(ana.game, cave), ana.save.scores.get(DEPTH_BOARD)]).toEqual([10, 10]);
});

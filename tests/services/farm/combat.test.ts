import { expect, test } from "vitest";
import { craft } from "../../../src/services/bag/crafting.ts";
import { eat } from "../../../src/services/bag/eating.ts";
import {
  damageOf,
  defend,
  descend,
  engage,
  flee,
  freshFight,
  monstersIn,
  monstersLeft,
  strike,
  strikeOdds,
} from "../../../src/services/cave/combat.ts";
import { featsOf } from "../../../src/services/feats/feats.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { floorIn, wayDown } from "../../../src/services/kernel/depth.ts";
import { combatTurn, fightOf, setFight } from "../../../src/services/kernel/fight.ts";
import { travel } from "../../../src/services/kernel/travel.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { player } from "../../support/player.ts";

const { monsters, places } = player().world;
const [slime, cave] = [monsters.require("gosma"), places.require("caverna")];

function fighting(options) {
  const ana = player({ at: "caverna", ...options });
  ana.do(engage, slime);
  return ana;
}

function winFight(ana, monster = slime) {
  ana.tap(engage, monster);
  let hits = 0;
  while (fightOf(ana.game)) {
    ana.save.energy = 100;
    ana.do(strike);
    if (ana.save.energy === 100) hits++;
  }
  return hits;
}

test("each strike takes 25 from the monster or the monster's damage from the player", () => {
  const results = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const ana = fighting({ seed });
    ana.do(strike);
    results.add(`${fightOf(ana.game).energy}/${ana.save.energy}`);
  }
  expect(results).toEqual(new Set(["75/100", `100/${100 - slime.damage}`]));
});

test("the fourth hit kills: the drop, one point, and one monster fewer until the next morning", () => {
  const ana = player({ at: "caverna" });
  const atFirst = monstersLeft(ana.game, cave, slime);
  expect(atFirst).toBeGreaterThanOrEqual(3);
  expect(winFight(ana)).toBe(4);
  for (const [id, count] of Object.entries(slime.drops)) expect(ana.count(id)).toBe(count);
  expect([ana.save.skills.get("combate"), monstersLeft(ana.game, cave, slime)]).toEqual([1, atFirst - 1]);
  for (let left = atFirst - 1; left > 0; left--) winFight(ana);
  expect(ana.refusal(engage, slime)).toBe("noneLeft");
  ana.do(sleep);
  expect(monstersLeft(ana.game, cave, slime)).toBe(atFirst);
});

test("a blow never takes the last point of energy, and striking on from there is a forced sleep", () => {
  const ana = fighting({ energy: 6 });
  setFight(ana.game, { ...fightOf(ana.game), energy: 10_000 });
  while (ana.save.energy === 6) ana.do(strike);
  expect([ana.save.energy, ana.save.day]).toEqual([1, 1]);
  expect(ana.refusal(defend)).toBe("collapsed");
  expect([ana.save.energy, fightOf(ana.game)]).toEqual([50, undefined]);
});

test("defending takes half the damage at most and raises the odds, most of all against a heavy blow", () => {
  const [plainBlow, heavyBlow] = [null, slime.pattern.indexOf("heavy")];
  const oddsAfterDefending = (step) => {
    const ana = fighting();
    setFight(ana.game, { ...fightOf(ana.game), step });
    ana.do(defend);
    expect(100 - ana.save.energy).toBeLessThanOrEqual(slime.damage / 2);
    return strikeOdds(ana.game, { ...fightOf(ana.game), step: plainBlow });
  };
  const { game } = fighting();
  const plain = strikeOdds(game, fightOf(game));
  expect(strikeOdds(game, { ...fightOf(game), step: heavyBlow })).toBeLessThan(plain);
  expect(oddsAfterDefending(plainBlow)).toBeGreaterThan(plain);
  expect(oddsAfterDefending(heavyBlow)).toBeGreaterThan(oddsAfterDefending(plainBlow));
});

test("eating takes no round; other work and another monster are refused", () => {
  const ana = fighting({ energy: 50, levels: { combate: 10 }, has: { pao: 1, madeira: 2 } });
  const turn = combatTurn(ana.game);
  ana.do(eat, ana.item("pao"), 1);
  expect([ana.save.energy, combatTurn(ana.game)]).toEqual([70, turn]);
  expect(ana.refusal(collect, "mineracao", ana.item("pedra"), 1)).toBe("inFight");
  expect(ana.refusal(craft, ana.world.recipes.require("cerca"), 1)).toBe("inFight");
  expect(
    ana.refusal(
      engage,
      monstersIn(ana.game, cave).find((monster) => monster !== slime),
    ),
  ).toBe("inFight");
});

test.each([
  ["fleeing", flee],
  ["leaving", (game) => travel(game, game.world.sites.require("vale"))],
  ["sleeping", sleep],
])("%s ends a fight with no reward, even at 1 energy, and the monster heals", (_, leave) => {
  const ana = fighting({ energy: 1 });
  setFight(ana.game, { ...fightOf(ana.game), energy: 25 });
  ana.do(leave);
  expect([fightOf(ana.game), ana.save.skills.get("combate")]).toEqual([undefined, 0]);
  ana.tap(engage, slime);
  expect(fightOf(ana.game).energy).toBe(100);
});

test("a fight whose monster a pack update removed simply ends", () => {
  const ana = fighting();
  setFight(ana.game, { ...fightOf(ana.game), monsterId: "extinto" });
  ana.save.place = "demolido";
  ana.wait(0);
  expect([fightOf(ana.game), ana.save.region, ana.save.place]).toEqual([undefined, "vale", null]);
});

test("mining opens the way down; floors get harder, and the last holds a boss of eight hits", () => {
  const ana = player({ at: "caverna", levels: { combate: 10 } });
  expect(ana.refusal(descend)).toBe("noWayDown");
  const boss = monsters.all.find((monster) => monster.boss);
  expect(ana.refusal(engage, boss)).toBe("notYet");
  while (floorIn(ana.game, cave) < cave.floors) {
    ana.save.energy = 100;
    if (fightOf(ana.game)) ana.do(strike);
    else if (wayDown(ana.game, cave) === 1) ana.do(descend);
    else ana.do(collect, "mineracao", ana.item("pedra"), 18);
  }
  expect(damageOf(ana.game, freshFight(slime, cave))).toBeGreaterThan(slime.damage);
  expect(featsOf(ana.save)).toEqual([]);
  expect(winFight(ana, boss)).toBe(8);
  expect(featsOf(ana.save)).toMatchObject([{ kind: "caveBoss", amount: 10 }]);
});

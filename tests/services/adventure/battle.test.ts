import { expect, test } from "vitest";
import { realm } from "../../../src/content/adventure/realm.ts";
import { drink, fleeBattle, fleeOdds, useSkill } from "../../../src/services/adventure/battle.ts";
import { beforeTheBlow, recoilOf, worstOf } from "../../../src/services/adventure/blows.ts";
import { seekBattle } from "../../../src/services/adventure/encounters.ts";
import { intentOf, skillDamage } from "../../../src/services/adventure/fighters.ts";
import { rest } from "../../../src/services/adventure/supplies.ts";
import { adventurer, potion, skill } from "./adventurer.ts";

const forecast = (ana, id) => skillDamage(skill(id), ana.fighters.mine, ana.fighters.foe);
const threat = (ana, id) => skillDamage(skill(id), ana.fighters.foe, ana.fighters.mine);
const seeds = Array.from({ length: 200 }, (_, seed) => seed);

test("damage comes from the skill, strength and the weapon, less the enemy's defence", () => {
  const ana = adventurer({ attributes: { forca: 10 } }).meet("ganso");
  expect(forecast(ana, "espadada")).toBe(20);
  ana.set({ equipped: { weapon: "facao" } });
  expect(forecast(ana, "espadada")).toBe(25);
  expect(forecast(ana.meet("pedra"), "espadada")).toBe(16);
});

test("life and armour soften a blow", () => {
  const blow = (hero) => threat(adventurer(hero).meet("bode"), "investida");
  expect(blow({ attributes: { vida: 0 } })).toBe(24);
  expect(blow({ attributes: { vida: 22 } })).toBe(17);
  expect(blow({ attributes: { vida: 22 }, equipped: { armour: "casaquinho" } })).toBe(12);
});

test("the enemy does what it announced, and never more than the warning allows", () => {
  for (const seed of seeds) {
    const ana = adventurer({ farm: { seed } }).meet("bode", { next: "investida" });
    const [life, worst] = [ana.hero.life, worstOf(intentOf(ana.battle), ana.fighters.foe, ana.fighters.mine)];
    ana.use("espadada");
    expect(ana.events("hit")[1].skill.id).toBe("investida");
    expect(life - ana.hero.life).toBeLessThanOrEqual(worst);
    expect(intentOf(ana.battle).id).toBe("tapa");
  }
});

test("a skill waits out its cooldown, and one not learned is refused", () => {
  const ana = adventurer({ life: 500 }).meet("bode", { life: 500 });
  expect(ana.refusal(useSkill, skill("escudada"))).toBe("adventure.notLearned");
  expect(ana.refusal(useSkill, skill("fagulha"))).toBe("adventure.notLearned");
  ana.use("porteira-fechada");
  for (let turn = 0; turn < 3; turn++) {
    expect(ana.refusal(useSkill, skill("porteira-fechada"))).toBe("adventure.notReady");
    ana.use("espadada");
  }
  expect(ana.use("porteira-fechada")).toBe("goesOn");
});

test("a guard stops most of one blow and its effects, and a riposte returns it", () => {
  const ana = adventurer().meet("bode", { next: "investida" });
  const full = threat(ana, "investida");
  ana.use("porteira-fechada");
  expect(ana.events("blocked")[0].damage).toBeLessThan(full * 0.45);
  expect(ana.events("riposted")[0].damage).toBe(14);
  ana.use("espadada");
  expect([...ana.events("blocked"), ...ana.events("riposted")]).toEqual([]);

  ana.meet("abelha", { next: "ferrao" }).use("porteira-fechada");
  expect(ana.battle.hero.turns.poison).toBeUndefined();
});

test("piercing ignores an enemy's guard and defence", () => {
  const ana = adventurer({ level: 5, attributes: { forca: 0 } }).meet("caracol", { next: "casco" });
  ana.use("espadada");
  expect([forecast(ana, "espadada"), forecast(ana, "racha-lenha")]).toEqual([3, 13]);
});

test("a stunned enemy loses its move, and a stunned hero has only the plain attack for a turn", () => {
  const ana = adventurer({ heroClass: "repentista" }).meet("bode", { next: "investida" });
  const { life } = ana.hero;
  ana.use("rasteira");
  expect([ana.hero.life, intentOf(ana.battle).id]).toEqual([life, "tapa"]);

  ana.meet("ganso", { next: "berro" }).use("violada");
  expect(ana.refusal(useSkill, skill("rasteira"))).toBe("adventure.notReady");
  ana.use("violada");
  expect(ana.refusal(useSkill, skill("rasteira"))).toBeUndefined();
});

test("poison bites three times, and can win the battle", () => {
  const ana = adventurer({ heroClass: "repentista", level: 3, life: 500 }).meet("bode", { life: 500 });
  const bites = ["lingua-ferina", "violada", "violada", "violada"].map((id) => {
    ana.use(id);
    return ana.events("poisoned").length;
  });
  expect(bites).toEqual([1, 1, 1, 0]);
  ana.meet("bode", { life: 20, foe: { turns: { poison: 1 }, venom: 20 } });
  expect(ana.use("violada")).toBe("won");
});

test("fury lasts three of the hero's turns, and weakness three of the enemy's", () => {
  const ana = adventurer({ heroClass: "repentista", level: 5, attributes: { forca: 0 } }).meet("rato", { life: 500 });
  const blows = ["refrao", "violada", "violada", "violada"].map((id) => ana.use(id) && forecast(ana, "violada"));
  expect(blows).toEqual([15, 15, 15, 10]);

  const mage = adventurer({ heroClass: "aprendiz", attributes: { vida: 0 }, life: 500 }).meet("bode", { life: 500 });
  const threats = ["quebranto", "fagulha", "fagulha"].map((id) => mage.use(id) && threat(mage, "investida"));
  expect(threats).toEqual([16, 16, 24]);
});

test("draining heals half the damage, healing stops at full life, and a finisher doubles on the nearly beaten", () => {
  const mage = adventurer({ heroClass: "aprendiz", level: 7, life: 30 }).meet("bode", { next: "embalo" });
  mage.use("folego-emprestado");
  expect(mage.hero.life).toBe(30 + Math.ceil(mage.events("hit")[0].damage / 2));
  const { maxLife } = mage.fighters.mine;
  mage.set({ life: maxLife - 1 });
  mage.meet("bode", { next: "embalo" }).use("corpo-fechado");
  expect(mage.hero.life).toBe(maxLife);

  const ana = adventurer({ level: 7, attributes: { forca: 0 } });
  expect([21, 20].map((life) => forecast(ana.meet("rato", { life }), "ultima-palavra"))).toEqual([13, 26]);
});

test("a tax takes the hero's crowns, never the farm's gold", () => {
  const ana = adventurer({ coins: 100 }).meet("rato", { next: "taxa" });
  ana.use("espadada");
  expect([ana.hero.coins, ana.save.gold]).toEqual([90, 500]);
});

test("a boss changes tactics at half life, after the move that it had announced", () => {
  const ana = adventurer().meet("touro", { next: "tapa", life: 75 });
  ana.use("espadada");
  expect(ana.events("hit")[1].skill.id).toBe("tapa");
  expect(intentOf(ana.battle).id).toBe("birra");
});

test("a healing potion takes the turn, cures poison and is never wasted", () => {
  const ana = adventurer().meet("bode", { next: "embalo" });
  expect(ana.refusal(drink, potion("pocao-pequena"))).toBe("adventure.wasted");
  ana.set({ life: 10 });
  ana.meet("bode", { next: "embalo", hero: { turns: { poison: 3 }, venom: 5 } });
  expect(ana.refusal(drink, potion("pocao-grande"))).toBe("adventure.notOwned");
  ana.drink("pocao-pequena");
  expect(ana.hero).toMatchObject({ life: 40, potions: { "pocao-pequena": 1 }, battle: { round: 2 } });
});

test("the strength potion lasts one battle", () => {
  const ana = adventurer({ attributes: { forca: 0 }, potions: { "pocao-de-forca": 2 } }).meet("rato");
  ana.drink("pocao-de-forca");
  expect(forecast(ana, "espadada")).toBe(14);
  expect(ana.refusal(drink, potion("pocao-de-forca"))).toBe("adventure.wasted");
  expect(forecast(ana.meet("rato"), "espadada")).toBe(10);
});

test("Carisma helps a hero flee, less so from a boss, and a failed try costs the turn", () => {
  const odds = (carisma, enemy) => {
    const { hero, battle } = adventurer({ attributes: { carisma } }).meet(enemy);
    return fleeOdds(hero, battle);
  };
  expect([odds(1, "bode"), odds(10, "bode"), odds(10, "touro"), odds(30, "bode")]).toEqual([44, 80, 40, 95]);

  const tries = seeds.map((seed) => {
    const ana = adventurer({ attributes: { carisma: 10 }, farm: { seed } }).meet("bode");
    const fled = ana.do(fleeBattle) === "fled";
    expect([ana.battle === null, ana.events("hit").length, ana.hero.experience]).toEqual([fled, fled ? 0 : 1, 0]);
    return fled;
  });
  expect(tries.filter(Boolean).length / seeds.length).toBeCloseTo(0.8, 1);
});

test("Sorte rolls weaker enemies, makes them miss and brings more loot", () => {
  const tally = (sorte) => {
    const counts = { weak: 0, even: 0, strong: 0, misses: 0, potions: 0, coins: 0 };
    for (const seed of seeds) {
      const ana = adventurer({ attributes: { sorte }, farm: { seed } });
      ana.do(seekBattle);
      counts[ana.battle.rank]++;
      ana.meet("bode").use("espadada");
      counts.misses += ana.events("missed").length;
      ana.meet("bode", { life: 1 }).use("espadada");
      counts.potions += ana.events("found").length;
      counts.coins += ana.events("won")[0].coins;
    }
    return counts;
  };
  const [luckless, lucky] = [tally(0), tally(10)];
  for (const count of ["weak", "misses", "potions", "coins"]) expect(lucky[count]).toBeGreaterThan(luckless[count]);
  expect(lucky.strong).toBeLessThan(luckless.strong);
});

test("camp and battle keep to themselves, and a battle whose enemy left the pack is over", () => {
  const ana = adventurer({ life: 10 });
  expect(ana.refusal(fleeBattle)).toBe("adventure.noBattle");
  ana.meet("bode");
  expect([ana.refusal(rest), ana.refusal(seekBattle)]).toEqual(["adventure.inBattle", "adventure.inBattle"]);
  ana.set({ battle: { ...ana.battle, enemy: "gone" } });
  expect(ana.refusal(seekBattle)).toBeUndefined();
});

test("a guard that has met its blow is gone from the next forecast, so the warning holds", () => {
  for (const seed of seeds.slice(0, 20)) {
    const ana = adventurer({ life: 500, farm: { seed } }).meet("bode", { next: "investida", life: 500 });
    ana.use("porteira-fechada");
    const [{ life }, { mine, foe }] = [ana.hero, ana.fighters];
    const worst = worstOf(intentOf(ana.battle), foe, mine);
    ana.use("espadada");
    expect(life - ana.hero.life).toBeLessThanOrEqual(worst);
  }
});

test("a riposte returns what was forecast, even from a finishing blow that leaves the enemy low", () => {
  const ana = adventurer({ level: 7, life: 500 }).meet("bode", { life: 24, foe: { turns: { riposte: 1 }, venom: 0 } });
  const recoil = recoilOf(skill("ultima-palavra"), ana.fighters.mine, ana.fighters.foe);
  ana.use("ultima-palavra");
  expect(ana.events("riposted")[0].damage).toBe(recoil);
});

test("a finishing blow is forecast as it will land once poison has bitten", () => {
  const pouncer = realm().enemies.all.find(({ skills }) => skills.includes("bote"));
  const ana = adventurer({ level: 10 }).meet(pouncer.id, { next: "bote", hero: { turns: { poison: 2 }, venom: 3 } });
  ana.set({ life: Math.floor(ana.fighters.mine.maxLife * 0.35) + 1 });
  const unpoisoned = threat(ana, "bote");
  const announced = skillDamage(skill("bote"), ana.fighters.foe, beforeTheBlow(ana.fighters.mine));
  ana.use("espadada");
  expect(announced).toBeGreaterThan(1.8 * unpoisoned);
  expect(Math.abs(ana.events("hit").at(-1).damage - announced)).toBeLessThanOrEqual(Math.ceil(announced * 0.2));
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { realm } from "../../../src/content/adventure/realm.ts";
import { ATTRIBUTES } from "../../../src/content/adventure/schema.ts";
import { drink, fleeBattle, useSkill } from "../../../src/services/adventure/battle.ts";
import { challengeBoss, seekBattle } from "../../../src/services/adventure/encounters.ts";
import { enterHall, HALL_SIZE, pastHeroes, retireHero } from "../../../src/services/adventure/hall.ts";
import { createHero, sessionsLeft, spendPoint, train } from "../../../src/services/adventure/hero.ts";
import { moveCamp } from "../../../src/services/adventure/regions.ts";
import { heroAttack, heroLevel, maxLifeOf, skillsOf } from "../../../src/services/adventure/sheet.ts";
import { stepOf } from "../../../src/services/adventure/state.ts";
import { choose, oddsOf, openChapter } from "../../../src/services/adventure/story.ts";
import { buyGear, buyPotion, rest, toggleGear } from "../../../src/services/adventure/supplies.ts";
import { featsOf } from "../../../src/services/feats/feats.ts";
import { LAST_CALL } from "../../../src/services/kernel/clock.ts";
import { DAILY_PRIZE_GOLD } from "../../../src/services/side-games.ts";
import { player, START_OF_TIME } from "../../support/player.ts";
import { adventurer, cleared, gear, potion, region, skill } from "./adventurer.ts";

const sentinel = realm().classes.require("sentinela");
const PROLOGUE = { "a-conta": { choice: "jantar", succeeded: true } };
const FIVE_KEYS = { touro: 1, aranha: 1, jacare: 1, capataz: 1, dragoa: 1 };

test("a new hero has a name, a description, a class and points to spread", () => {
  const ana = adventurer();
  expect(ana.refusal(createHero, sentinel, "Outra")).toBe("adventure.hasHero");
  ana.do(retireHero);
  expect(ana.refusal(createHero, sentinel, " \u200b ")).toBe("badName");
  expect(ana.refusal(createHero, sentinel, "Bia", "a".repeat(101))).toBe("badName");
  ana.do(createHero, sentinel, " Bia ", "Tem  pressa");
  for (const attribute of ATTRIBUTES) ana.do(spendPoint, attribute);
  expect(ana.hero).toMatchObject({ name: "Bia", description: "Tem pressa", life: maxLifeOf(ana.hero) });
  expect(ana.hero.attributes).toEqual({ forca: 3, vida: 5, carisma: 2, sorte: 2 });
  expect(ana.refusal(spendPoint, "forca")).toBe("adventure.noPoints");
});

test("a step pauses the farm's clock, and is refused where a pause is, or when the game is off", () => {
  const running = player({ clockAt: START_OF_TIME });
  running.do(createHero, sentinel, "Iara");
  expect(running.save.clockAt).toBeNull();
  expect(player({ minute: LAST_CALL }).refusal(createHero, sentinel, "Iara")).toBe("tooLateToPause");
  const closed = player({ settings: { closedSideGames: ["aventura"] } });
  expect(closed.refusal(createHero, sentinel, "Iara")).toBe("sideGameClosed");
});

test("a level brings points, full life, a skill and a region", () => {
  const ana = adventurer({ experience: 70, points: 0, life: 5 });
  expect(ana.refusal(moveCamp, region("mata"))).toBe("adventure.levelTooLow");
  ana.meet("bode", { life: 1 }).use("espadada");
  expect([heroLevel(ana.hero), ana.hero.points, ana.hero.life]).toEqual([3, 2, maxLifeOf(ana.hero)]);
  expect(ana.told).toMatch(/Shield Bash.*Whisper Woods/s);
  ana.do(moveCamp, region("mata"));
  ana.do(seekBattle);
  expect(region("mata").enemies).toContain(ana.battle.enemy);
});

test("training strengthens a skill, one session a level and three a skill", () => {
  const ana = adventurer({ level: 4 });
  for (let star = 0; star < 3; star++) ana.do(train, skill("porteira-fechada"));
  expect(skillsOf(ana.hero)[1]).toMatchObject({ damage: expect.closeTo(4 * 1.36), cooldown: 2 });
  expect(ana.refusal(train, skill("porteira-fechada"))).toBe("adventure.mastered");
  expect(ana.refusal(train, skill("racha-lenha"))).toBe("adventure.notLearned");
  ana.do(train, skill("espadada"));
  expect([sessionsLeft(ana.hero), ana.refusal(train, skill("espadada"))]).toEqual([0, "adventure.noSessions"]);
});

test("gear is bought once, at the hero's level, and works only while equipped", () => {
  const ana = adventurer({ coins: 100, attributes: { carisma: 10 } });
  expect(ana.refusal(toggleGear, gear("frigideira"))).toBe("adventure.notOwned");
  expect(ana.refusal(buyGear, gear("facao"))).toBe("adventure.levelTooLow");
  ana.do(buyGear, gear("frigideira"));
  expect([ana.hero.coins, heroAttack(ana.hero)]).toEqual([68, 4]);
  expect(ana.refusal(buyGear, gear("frigideira"))).toBe("adventure.alreadyOwned");
  ana.do(toggleGear, gear("frigideira"));
  expect(heroAttack(ana.hero)).toBe(2);
});

test("potions cost crowns, whatever gold the farm has, and the belt holds three of each", () => {
  const ana = adventurer({ coins: 30 });
  expect(ana.refusal(buyPotion, potion("pocao-grande"))).toBe("adventure.tooDear");
  ana.do(buyPotion, potion("pocao-pequena"));
  expect(ana.refusal(buyPotion, potion("pocao-pequena"))).toBe("adventure.beltFull");
  expect([ana.hero.coins, ana.save.gold]).toEqual([16, 500]);
});

test("the inn charges by the wound, and never turns the broke away", () => {
  const ana = adventurer({ life: 22, coins: 12 });
  ana.do(rest);
  expect([ana.hero.life, ana.hero.coins, ana.refusal(rest)]).toEqual([62, 2, "adventure.unhurt"]);
  ana.set({ life: 1 });
  ana.do(rest);
  expect([ana.hero.life, ana.hero.coins]).toEqual([62, 0]);
});

test("five victories meet all five enemies and open the boss, after its chapter", () => {
  const ana = adventurer({ attributes: { forca: 200 }, story: PROLOGUE });
  for (let wins = 0; wins < 5; wins++) {
    expect(ana.refusal(challengeBoss)).toBe("adventure.noBoss");
    ana.do(seekBattle);
    ana.use("espadada");
  }
  expect(ana.hero.victories).toEqual(cleared("pasto"));
  expect(ana.refusal(challengeBoss)).toBe("adventure.storyFirst");
  const { coins } = ana.hero;
  ana.do(choose, "carrocas");
  expect([ana.hero.coins, ana.refusal(choose, "pimenta")]).toEqual([coins + 30, "adventure.noSuchChoice"]);
  ana.do(challengeBoss);
  expect(ana.use("espadada")).toBe("won");
  expect([ana.save.gold, ana.refusal(challengeBoss)]).toEqual([515, "adventure.noBoss"]);
  expect(featsOf(ana.save)).toMatchObject([{ kind: "regionBoss" }]);
});

test("Carisma persuades, and a persuaded boss is weaker", () => {
  const bossLife = (carisma) => {
    const ana = adventurer({ attributes: { carisma }, story: PROLOGUE, victories: cleared("pasto") });
    const odds = oddsOf(ana.hero, openChapter(ana.hero).choices.require("recibo"));
    ana.do(choose, "recibo");
    ana.do(challengeBoss);
    return [odds, ana.battle.life];
  };
  expect([bossLife(-1), bossLife(6)]).toEqual([
    [10, 145],
    [100, 109],
  ]);
});

test("five keys open the castle, and beating the Baron ends the story with prizes under the day's cap", () => {
  const ana = adventurer({ level: 12, victories: { ...FIVE_KEYS, dragoa: 0 } });
  expect(ana.refusal(moveCamp, region("castelo"))).toBe("adventure.gatesShut");
  for (let tale = 0; tale < 4; tale++) {
    ana.set({ victories: FIVE_KEYS, story: PROLOGUE });
    ana.do(moveCamp, region("castelo"));
    expect(ana.refusal(seekBattle)).toBe("adventure.onlyTheBoss");
    ana.do(choose, "parabens");
    ana.do(challengeBoss);
    ana.set({ battle: { ...ana.battle, life: 1 } });
    expect([ana.use("espadada"), ana.hero, pastHeroes(ana.game)[0].fate]).toEqual(["peace", null, "won"]);
    ana.do(createHero, sentinel, "Iara");
  }
  expect(ana.count("trofeu-aventura")).toBe(1);
  expect(featsOf(ana.save).at(-1).kind).toBe("aventura");
  expect(ana.save.gold).toBeGreaterThan(500);
  expect(ana.save.gold).toBeLessThanOrEqual(500 + DAILY_PRIZE_GOLD);
});

test("death ends the hero and their progress, and leaves them in the hall", () => {
  const ana = adventurer({ level: 3, life: 1, victories: cleared("pasto") }).meet("bode");
  const step = stepOf(ana.game);
  expect([ana.use("espadada"), ana.hero]).toEqual(["died", null]);
  expect(pastHeroes(ana.game)).toMatchObject([{ name: "Iara", level: 3, fate: "fell", enemy: "bode" }]);
  ana.do(createHero, sentinel, "Bia");
  expect([ana.hero.experience, ana.hero.victories]).toEqual([0, {}]);
  expect(stepOf(ana.game)).toBeGreaterThan(step);
});

test("the hall is bounded, and forgets champions last", () => {
  const ana = adventurer();
  ana.do(enterHall, ana.hero, "won");
  for (let number = 1; number <= 20; number++) {
    ana.do(createHero, sentinel, `No. ${number}`);
    ana.do(retireHero);
  }
  const names = pastHeroes(ana.game).map(({ name }) => name);
  expect([names.length, names[0], names.at(-2), names.at(-1)]).toEqual([HALL_SIZE, "No. 20", "No. 10", "Iara"]);
});

test("no sequence of moves harms the farm or leaves a hero with impossible numbers", () => {
  const each = (rule, section) => section.map((entry) => (game) => rule(game, entry));
  const { classes, potions, gear: goods, regions } = realm();
  const skills = Object.keys(sentinel.skills).map(skill);
  const moves = [
    ...[seekBattle, challengeBoss, fleeBattle, rest, (game) => createHero(game, classes.all[0], "Bia")],
    ...[useSkill, useSkill, useSkill, train].flatMap((rule) => each(rule, skills)),
    ...[drink, buyPotion].flatMap((rule) => each(rule, potions.all)),
    ...[buyGear, toggleGear].flatMap((rule) => each(rule, goods.all.slice(0, 2))),
    ...each(moveCamp, regions.all.slice(0, 3)),
    ...each(spendPoint, ATTRIBUTES),
    ...each(choose, ["discursar", "recibo"]),
  ];
  const farmOf = ({ random, parts, gold, ...save }) => ({
    ...save,
    parts: [...parts].filter(([name]) => !name.startsWith("adventure")),
  });
  const property = fc.property(
    fc.nat(),
    fc.array(fc.constantFrom(...moves), { minLength: 300, maxLength: 300 }),
    (seed, played) => {
      // A boss's card is the one other thing that the adventure leaves in a save.
      const farm = { seed, settings: { switchedOff: ["feats"] } };
      const ana = adventurer({ level: 5, coins: 150, victories: cleared("pasto"), farm });
      const before = farmOf(ana.save);
      for (const move of played) {
        const step = stepOf(ana.game);
        expect(ana.refusal(move) === undefined).toBe(stepOf(ana.game) > step);
        if (!ana.hero) continue;
        const { life, coins, points, potions: held } = ana.hero;
        const counts = [life - 1, maxLifeOf(ana.hero) - life, coins, points, ...Object.values(held)];
        expect(counts.filter((count) => !Number.isInteger(count) || count < 0)).toEqual([]);
      }
      expect(farmOf(ana.save)).toEqual(before);
      expect(ana.save.gold).toBeGreaterThanOrEqual(500);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 25 });
});

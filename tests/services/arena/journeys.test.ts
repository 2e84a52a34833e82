import { expect, test } from "vitest";
import { enter, resume } from "../../../src/services/arena/encounters.ts";
import { deleteJourney, loadJourney, startJourney } from "../../../src/services/arena/journeys.ts";
import { surroundings, walk } from "../../../src/services/arena/map.ts";
import { overallTally } from "../../../src/services/arena/results.ts";
import { routeTo } from "../../../src/services/arena/route.ts";
import { LAST_CALL, startClock } from "../../../src/services/kernel/clock.ts";
import { player } from "../../support/player.ts";
import { CHOICES, fighter, trainer } from "./trainer.ts";

test("the gender gives a default name, and typed names replace the defaults", () => {
  expect(trainer({ gender: "masculino", creature: " " }).journey).toMatchObject({
    trainer: "Téo",
    creature: "Sprint",
  });
  expect(trainer({ trainer: " Bia ", creature: "Rex" }).journey).toMatchObject({ trainer: "Bia", creature: "Rex" });
});

test("three journeys are kept apart, and deleting one keeps the results", () => {
  const ana = fighter();
  ana.finish(true);
  const { number } = ana.journey;
  ana.do(startJourney, CHOICES);
  ana.do(startJourney, CHOICES);
  expect(ana.journey.stagesWon).toBe(0);
  expect(ana.refusal(startJourney, CHOICES)).toBe("arenaFull");
  ana.do(loadJourney, number);
  expect(ana.journey.stagesWon).toBe(1);
  ana.do(deleteJourney, number);
  expect(ana.journey).toBeUndefined();
  expect(overallTally(ana.game).wins).toBe(1);
});

test("a battle cannot be left by walking, or for another journey", () => {
  const ana = trainer();
  const { number } = ana.journey;
  ana.do(startJourney, CHOICES);
  ana.challenge();
  expect(ana.refusal(walk, "oeste")).toBe("stale");
  expect(ana.refusal(loadJourney, number)).toBe("arenaBusy");
  expect(ana.refusal(deleteJourney, ana.journey.number)).toBe("arenaBusy");
  expect(ana.refusal(startJourney, CHOICES)).toBe("arenaBusy");
});

test("playing pauses the farm, and is refused where pausing is or when the arena is closed", () => {
  const ana = trainer();
  ana.do(startClock);
  ana.do(walk, "leste");
  expect(ana.save.clockAt).toBeNull();
  expect(player({ minute: LAST_CALL }).refusal(resume)).toBe("tooLateToPause");
  expect(player({ settings: { closedSideGames: ["arena"] } }).refusal(resume)).toBe("sideGameClosed");
});

test("edges and obstacles block the way", () => {
  const ana = trainer();
  for (const direction of ["oeste", "leste", "sul"]) ana.do(walk, direction);
  expect(ana.journey.at).toEqual({ area: 0, x: 1, y: 2 });
  expect(ana.told).toMatch(/no way through/);
});

test("an item is found once", () => {
  const ana = trainer();
  ana.walkTo(({ item }) => item === "tip");
  ana.do(walk, "sul");
  ana.do(walk, "norte");
  expect(ana.journey.items.tip).toBe(2);
});

test("stages open in order, and the gate after the last of its area", () => {
  const ana = trainer();
  ana.walkTo(({ stage }) => stage?.number === 2);
  expect(ana.refusal(enter)).toBe("arenaStageLocked");
  ana.walkTo(({ kind }) => kind === "onward");
  expect(ana.journey.at.area).toBe(0);
  ana.set({ stagesWon: 3 });
  ana.do(walk, "leste");
  expect(ana.journey.at.area).toBe(1);
  ana.do(walk, "leste");
  ana.do(walk, "oeste");
  expect(ana.journey.at.area).toBe(0);
});

test.each([0, 3, 6])("everything in the area after stage %i can be reached", (stagesWon) => {
  const ana = trainer();
  ana.set({ stagesWon });
  ana.challenge();
  const things = surroundings(ana.journey).filter(({ feature }) => ["stage", "item", "bonus"].includes(feature.kind));
  expect(things).toHaveLength(6);
  for (const { feature } of things)
    expect(routeTo(ana.journey, (each) => JSON.stringify(each) === JSON.stringify(feature))).toBeDefined();
});

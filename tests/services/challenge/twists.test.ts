import { expect, test } from "vitest";
import { twists } from "../../../src/content/challenge/twists.ts";
import { worldOfTwist } from "../../../src/content/challenge/world.ts";
import { checkMoneyLoops } from "../../../src/content/packs/checks/money-loops.ts";
import { starsFor } from "../../../src/services/challenge/results.ts";
import { challenger, playPlan, sleepToTheEnd } from "../../support/challenger.ts";

/** The best plan found for each twist. Runs are stored under these ids, so none may go. */
const PLANS = {
  "terra-roxa": ["anything", "seeds", "bread"],
  piracema: ["fish", "bread"],
  "freguesia-exigente": ["anything", "bread", "seeds"],
  "corrida-do-ouro": ["mine", "bread"],
  granja: ["mine", "bread", "animals"],
  "maos-vazias": ["gather", "bread"],
  "lua-cheia": ["hunt", "bread"],
  "feira-de-artesanato": ["make", "bread"],
  "saco-sem-fundo": ["fish", "bread"],
};

test("every twist has a plan here", () => {
  expect(twists().all.map(({ id }) => id)).toEqual(Object.keys(PLANS));
});

test.each(Object.entries(PLANS))("%s: its own plan earns three stars, and sleeping none", (id, plan) => {
  const twist = twists().require(id);
  expect(starsFor(twist, playPlan(challenger(id), ...plan))).toBe(3);
  expect(starsFor(twist, sleepToTheEnd(challenger(id)))).toBe(0);
});

test.each(Object.keys(PLANS))("%s: another week's plan falls short of three stars", (id) => {
  const plan = PLANS[id][0] === "fish" ? PLANS["maos-vazias"] : PLANS.piracema;
  expect(starsFor(twists().require(id), playPlan(challenger(id), ...plan))).toBeLessThan(3);
});

test.each(twists().all)("$id: buying and selling alone make no gold", (twist) => {
  const world = worldOfTwist(twist);
  expect([...checkMoneyLoops(world.data)]).toEqual([]);
  expect(twist.upgrades.filter((id) => !world.upgrades.offers(id))).toEqual([]);
});

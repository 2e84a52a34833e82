import { expect, test } from "vitest";
import { befriend, heartsWith, pointsWith } from "../../../src/services/kernel/friendship.ts";
import { giveGift, knownTaste } from "../../../src/services/valley/gifts.ts";
import { talk } from "../../../src/services/valley/talk.ts";
import { player } from "../../support/player.ts";
import { sleepFor } from "./village.ts";

function visitor(fields = {}) {
  const ana = player({ at: "vale", has: { morango: 3, cenoura: 1, pedra: 1, geleca: 1 }, ...fields });
  return { ana, rosa: ana.world.villagers.require("rosa") };
}

test.each([
  ["morango", 1, 80],
  ["cenoura", 1, 45],
  ["pedra", 1, 10],
  ["geleca", 1, 0],
  ["morango", 12, 320],
])("%s on day %i is worth %i to Rosa", (item, day, points) => {
  const { ana, rosa } = visitor({ day });
  ana.do(giveGift, rosa, ana.item(item));
  expect(pointsWith(ana.game, "rosa")).toBe(points);
});

test("a villager takes one gift a day, and never a tool or what the player lacks", () => {
  const { ana, rosa } = visitor();
  expect(ana.refusal(giveGift, rosa, ana.item("machado"))).toBe("notAGift");
  expect(ana.refusal(giveGift, rosa, ana.item("pao"))).toBe("missingItems");
  ana.do(giveGift, rosa, ana.item("morango"));
  expect(ana.refusal(giveGift, rosa, ana.item("morango"))).toBe("oneGiftADay");
  sleepFor(ana);
  expect(ana.refusal(giveGift, rosa, ana.item("morango"))).toBe("wrongPlace");
  ana.tap(giveGift, rosa, ana.item("morango"));
  expect(ana.count("morango")).toBe(1);
});

test("tastes are found by trying, or confided by a friend, and a bad gift costs no heart", () => {
  const { ana, rosa } = visitor();
  const known = () => ["geleca", "morango"].map((id) => knownTaste(ana.game, rosa, id));
  expect(known()).toEqual([undefined, undefined]);
  ana.do(befriend, rosa, 210);
  ana.do(giveGift, rosa, ana.item("geleca"));
  expect(known()).toEqual(["disliked", "loved"]);
  expect(heartsWith(ana.game, "rosa")).toBe(2);
});

test("each favour comes once, in a chat", () => {
  const { ana, rosa } = visitor();
  ana.do(befriend, rosa, 400);
  expect(ana.count("adubo-forte")).toBe(0);
  ana.do(talk, rosa);
  ana.do(befriend, rosa, 400);
  ana.do(talk, rosa);
  ana.do(talk, rosa);
  expect([ana.count("adubo-forte"), ana.count("avental-rosa")]).toEqual([6, 1]);
});

test("the morning tells of a birthday only once the two have met", () => {
  expect(sleepFor(visitor({ day: 11 }).ana)).not.toContain("birthday");
  const { ana, rosa } = visitor({ day: 11 });
  ana.do(talk, rosa);
  expect(sleepFor(ana)).toContain("Rosa’s birthday");
});

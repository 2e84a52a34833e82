import { expect, test } from "vitest";
import { seedIdOf } from "../../../src/content/world.ts";
import {
  deleteCampaign,
  renameCampaign,
  startCampaign,
  switchCampaign,
} from "../../../src/services/account/campaigns.ts";
import { exportSave } from "../../../src/services/account/export.ts";
import { cleanName } from "../../../src/services/account/names.ts";
import { declineOffer, openOffer, takeOffer } from "../../../src/services/account/offers.ts";
import { advanceSetup } from "../../../src/services/account/setup.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { awardTrophy, DAILY_PRIZE_GOLD, payGold, payRareSeed, playSideGame } from "../../../src/services/side-games.ts";
import { player } from "../../support/player.ts";

const chop = (game) => collect(game, "coleta", game.world.items.require("madeira"), 1);
const another = (game, name = "Bia", world = game.server.worlds.require("serra")) =>
  startCampaign(game, { name, world, region: world.regions.require("vale") }).save.id;

test.each(["campo", "serra"])("the start in %s", (world) => {
  expect(exportSave(player({ world }).save)).toMatchObject({
    year: 1,
    season: "primavera",
    day: 1,
    time: "06:00",
    energy: 100,
    gold: 500,
    skills: { coleta: 0, cultivo: 0, pesca: 0, mineracao: 0, combate: 0 },
    plantings: [],
  });
  const kit = { enxada: 1, picareta: 1, machado: 1, vara: 1, foice: 1, espada: 1, "semente-cenoura": 5 };
  expect(exportSave(player({ world }).save).inventory).toEqual(kit);
});

test("a new campaign pauses the old one, which is there again on switching back", () => {
  const ana = player();
  const first = ana.save.id;
  ana.do(chop);
  ana.wait(10);
  ana.do(another);
  ana.wait(86_400);
  expect(ana.save).toMatchObject({ name: "Bia", world: "serra", region: "vale" });
  ana.do(switchCampaign, first);
  expect(exportSave(ana.save)).toMatchObject({ name: "Ana", day: 1, time: "06:10", energy: 95 });
});

test("three campaigns are the most, until one is deleted", () => {
  const ana = player();
  ana.do(another);
  const third = ana.do(another);
  expect(ana.refusal(another)).toBe("campaignsFull");
  ana.do(deleteCampaign, third);
  expect(ana.save.name).toBe("Ana");
  expect([ana.refusal(renameCampaign, third, "x"), ana.refusal(another)]).toEqual(["campaignGone", undefined]);
});

test("the last choice of a setup is refused if its world has closed meanwhile", () => {
  const ana = player();
  const world = ana.session.server.worlds.require("serra");
  const { offer } = ana.do(advanceSetup, { world, region: world.regions.require("vale") });
  const closed = (game) => ({ ...game.server, settings: { ...game.server.settings, closedWorlds: ["serra"] } });
  expect(ana.refusal((game) => advanceSetup({ ...game, server: closed(game) }, { name: "Bia" }, offer))).toBe(
    "worldClosed",
  );
  expect(ana.do(advanceSetup, { name: "Bia" }, offer).preview.save).toMatchObject({ name: "Bia", world: "serra" });
});

test("another campaign or a side game is no way out of the last chance", () => {
  const ana = player();
  ana.do(chop);
  ana.wait(20 * 60);
  expect([ana.refusal(another), ana.refusal(playSideGame, "arena")]).toEqual(["tooLateToPause", "tooLateToPause"]);
});

test("a closed world takes no new campaign", () => {
  expect(player({ settings: { closedWorlds: ["serra"] } }).refusal(another)).toBe("worldClosed");
});

test("a limit on game days holds the morning until the next real day", () => {
  const ana = player({ settings: { daysPerRealDay: 2 } });
  ana.do(sleep);
  ana.do(sleep);
  expect([ana.refusal(sleep), ana.refusal(chop)]).toEqual(["daysSpent", "daysSpent"]);
  ana.wait(86_400);
  expect(ana.refusal(chop)).toBeUndefined();
});

test.each([
  ["  Ana \n Maria ", "Ana Maria"],
  ["Joa\u0303o", "João"],
  ["农".repeat(32), "农".repeat(32)],
  ["🌻".repeat(32), "🌻".repeat(32)],
  ["a\u0000b", "a b"],
])("the name %j is kept as %j", (typed, kept) => {
  expect(cleanName(typed)).toBe(kept);
});

test.each(["", "   ", "\u200b\u3164", "a".repeat(33)])("the name %j is refused", (typed) => {
  expect(() => cleanName(typed)).toThrow("badName");
});

test("of accepting and declining an offer, only the first counts, and a newer offer closes an older one", () => {
  const ana = player();
  const older = ana.do(openOffer, "test", "old");
  const offer = ana.do(openOffer, "test", "terms");
  expect([ana.refusal(takeOffer, "test", older), ana.refusal(takeOffer, "other", offer)]).toEqual([
    "offerClosed",
    "offerClosed",
  ]);
  expect(ana.do(takeOffer, "test", offer)).toBe("terms");
  expect(ana.refusal(declineOffer, offer)).toBe("offerClosed");
});

test("a side game's prizes are capped by user and UTC day, whatever the campaign, and are not earnings", () => {
  const ana = player();
  ana.do(payGold, "arena", 10_000);
  expect([ana.save.gold, ana.save.earned]).toEqual([500 + DAILY_PRIZE_GOLD, 0]);
  ana.do(another);
  ana.do(payGold, "arena", 50);
  expect(ana.save.gold).toBe(500);
  ana.wait(86_400);
  ana.do(payGold, "arena", 50);
  ana.do(awardTrophy, "arena");
  ana.do(awardTrophy, "arena");
  expect([ana.save.gold, ana.count("trofeu-arena")]).toEqual([550, 1]);
});

test("a prize seed is the dearest that the day's allowance still covers, and comes out of it", () => {
  const ana = player();
  ana.do(payGold, "arena", DAILY_PRIZE_GOLD - 110);
  ana.do(payRareSeed, "arena");
  expect(ana.count(seedIdOf("melao"))).toBe(1);
  ana.do(payRareSeed, "arena");
  expect(ana.told).toBe("");
});

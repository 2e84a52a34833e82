import { expect, test } from "vitest";
import { createTranslator } from "../../../src/content/translator.ts";
import { erase } from "../../../src/services/account/erasure.ts";
import { dryPlots } from "../../../src/services/farm/care.ts";
import { legendsOf } from "../../../src/services/fishing/legends.ts";
import { enterWeight } from "../../../src/services/fishing/weights.ts";
import { companions } from "../../../src/services/home/company.ts";
import { adopt, announceStrays, strays } from "../../../src/services/home/pets.ts";
import { countDeed, deedsDone } from "../../../src/services/kernel/deeds.ts";
import { isWet, weatherOn } from "../../../src/services/kernel/weather.ts";
import { callsLeft, doFavour, leaveNote } from "../../../src/services/neighbours/favours.ts";
import { callersSince, guestbookOf } from "../../../src/services/neighbours/guestbook.ts";
import { chooseTitle, proudestFinds, titleOf } from "../../../src/services/neighbours/profile.ts";
import { netEarnings } from "../../../src/services/together/earnings.ts";
import { isHelped } from "../../../src/services/together/help.ts";
import { farmScreen } from "../../../src/ui/farm/farm.ts";
import { noticesScreen } from "../../../src/ui/panel/notices.ts";
import { player, START_OF_TIME } from "../../support/player.ts";
import { between } from "./neighbours.ts";

const { show } = createTranslator("en");
const farmer = (userId, options = {}) => player({ userId: String(userId), gold: 0, ...options });
const sown = (crop) => ({ crop, plantedDay: 1, harvestDay: 9, wateredDay: 0, waterings: 0, fertiliser: 0 });

function hostWithDryField() {
  const host = farmer(1, { plantings: new Map(Array.from({ length: 12 }, (_, plot) => [plot, sown("cenoura")])) });
  while (isWet(weatherOn(host.game))) host.save.day++;
  return host;
}

test("watering does both good, and neither starts a clock, spends energy or becomes helped", () => {
  const [host, bia] = [hostWithDryField(), farmer(2, { world: "serra" })];
  between(bia, host, doFavour, "regar");
  expect(dryPlots(host.game)).toHaveLength(6);
  for (const { save, game } of [host, bia]) {
    expect([save.gold, save.energy, save.clockAt, isHelped(game), netEarnings(game)]).toEqual([
      10,
      100,
      null,
      false,
      0,
    ]);
  }
});

test("a farm with nothing to water or pet still gains by a visit", () => {
  const [host, bia] = [farmer(1), farmer(2)];
  expect(between(bia, host, doFavour, "carinho")).toBe("nobodyToPet");
  between(bia, host, doFavour, "regar");
  expect([bia.told.includes("flowers"), bia.save.gold, host.save.gold]).toEqual([true, 10, 10]);
});

test("an admin can turn favours and notes off", () => {
  const [host, bia] = [1, 2].map((id) => farmer(id, { settings: { switchedOff: ["neighbours"] } }));
  expect([between(bia, host, doFavour, "regar"), between(bia, host, leaveNote, "cafe")]).toEqual([
    "switchedOff",
    "switchedOff",
  ]);
});

test("petting is the day's care for an animal, once however many pet it", () => {
  const host = farmer(1, { day: 6 });
  host.do(announceStrays);
  host.do(adopt, strays(host.game)[0]);
  for (let id = 2; id < 9; id++) between(farmer(id), host, doFavour, "carinho");
  expect(companions(host.game)).toMatchObject([{ hearts: 1, isCaredFor: true }]);
});

test("a user does three favours a real day, one a friend, and an erasure renews none", () => {
  const ana = farmer(1);
  const friends = [2, 3, 4, 5].map((id) => farmer(id));
  const tries = [0, 0, 1, 2, 3].map((index) => between(ana, friends[index], doFavour, "regar"));
  expect(tries).toEqual([undefined, "alreadyCalled", undefined, undefined, "noCallsLeft"]);
  expect(ana.save.gold).toBe(30);
  ana.do(erase);
  expect(callsLeft(ana.session, "favoured")).toBe(0);
  ana.wait(86_400);
  expect(callsLeft(ana.session, "favoured")).toBe(3);
});

test("300 visitors are worth 30 gold and 6 plots, and make one line", () => {
  const [host, crowd] = [hostWithDryField(), farmer(2)];
  const { session } = crowd;
  for (let id = 2; id < 302; id++) {
    crowd.session = { ...session, account: { ...session.account, userId: String(id) } };
    between(crowd, host, doFavour, "regar");
  }
  expect([host.save.gold, dryPlots(host.game).length, guestbookOf(host.game).length]).toEqual([30, 6, 6]);
  expect(deedsDone(host.game, "favoursReceived")).toBe(300);
  const { lines } = noticesScreen(host.game, host.readNotices());
  expect(lines.map(show)).toEqual([expect.stringMatching(/others came by: 300 favors · \+30 🪙$/)]);
});

test("a note is left once a day, quoted to the host and kept in the guestbook", () => {
  const [host, bia] = [farmer(1), farmer(2)];
  between(bia, host, leaveNote, "saci");
  expect(between(bia, host, leaveNote, "cafe")).toBe("alreadyCalled");
  between(bia, host, doFavour, "regar");
  expect(show(noticesScreen(host.game, host.readNotices()).lines[0])).toContain("it was the Saci");
  expect(guestbookOf(host.game)).toEqual([{ userId: "2", at: START_OF_TIME, note: "saci" }]);
  expect([START_OF_TIME - 1, START_OF_TIME].map((since) => callersSince(host.game, since))).toEqual([["2"], []]);
});

test("a visitor is shown every crop, however many kinds grow", () => {
  const ana = farmer(1);
  ana.save.plantings = new Map(ana.world.crops.all.slice(0, 12).map(({ id }, plot) => [plot, sown(id)]));
  expect(farmScreen(ana.game).lines.filter(Boolean).map(show).join().match(/×1/g)).toHaveLength(12);
});

test("only a title that was earned can be chosen, and the choice holds when more are earned", () => {
  const ana = farmer(1);
  expect(ana.refusal(chooseTitle, "title.helpingHand")).toBe("stale");
  ana.do(countDeed, "favoursDone", 5);
  ana.do(chooseTitle, "title.helpingHand");
  ana.do(countDeed, "favoursDone", 55);
  expect(titleOf(ana.game).name.en).toBe("Helping Hand");
});

test("the proudest finds begin with a legend that was landed, and never one that was bought", () => {
  const [landed, bought] = legendsOf(farmer(1).world).map(({ fish }) => fish);
  const ana = farmer(1, { has: { [bought.id]: 1, sardinha: 1 } });
  ana.do(enterWeight, landed, 9000);
  expect(proudestFinds(ana.game).map(({ id }) => id)).toEqual([landed.id, "sardinha"]);
});

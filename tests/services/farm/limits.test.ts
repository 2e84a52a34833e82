// Where a cap or a limit meets something that must still happen.
import { expect, test } from "vitest";
import { Lookup } from "../../../src/content/lookup.ts";
import { indexWorld } from "../../../src/content/world.ts";
import { exportSave } from "../../../src/services/account/export.ts";
import { sprinkledPlots } from "../../../src/services/farm/field.ts";
import { plant, requirePlantable } from "../../../src/services/farm/planting.ts";
import { exchange, MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { jobs } from "../../../src/services/kernel/machine-jobs.ts";
import { notify } from "../../../src/services/kernel/notices.ts";
import { travel } from "../../../src/services/kernel/travel.ts";
import { goOnRegardless, passOut, sleep } from "../../../src/services/night/sleep.ts";
import { awardTrophy } from "../../../src/services/side-games.ts";
import { player } from "../../support/player.ts";
import { sleepFor } from "../valley/village.ts";

function limitDays(who, daysPerRealDay) {
  const { server } = who.session;
  who.session = { ...who.session, server: { ...server, settings: { ...server.settings, daysPerRealDay } } };
}

test("a limit on days that is lowered in mid-day still lets the player go to bed", () => {
  const ana = player({ settings: { daysPerRealDay: 5 } });
  ana.do(sleep);
  ana.do(travel, ana.world.sites.require("vale"));
  limitDays(ana, 1);
  ana.wait(20 * 60);
  ana.do(sleep);
  expect(ana.save).toMatchObject({ day: 3, energy: 100 });
  expect(ana.refusal(sleep)).toBe("daysSpent");
});

test("neither passing out on purpose nor a system clock set back is a way round the limit on days", () => {
  const ana = player({ settings: { daysPerRealDay: 1 } });
  ana.do(sleep);
  ana.save.energy = 5;
  expect(ana.refusal(goOnRegardless)).toBe("daysSpent");
  ana.wait(-86_400);
  expect(ana.refusal(sleep)).toBe("daysSpent");
  ana.wait(2 * 86_400);
  expect(ana.refusal(sleep)).toBeUndefined();
});

test("news that piles up never pushes out the report of a forced sleep", () => {
  const ana = player();
  ana.do(passOut);
  for (let sale = 0; sale < 30; sale++) notify(ana.save, { kind: "news", news: [] });
  const notices = ana.readNotices();
  expect(notices).toHaveLength(12);
  expect([notices[0], notices.at(-1)]).toMatchObject([{ kind: "morning", forced: true }, { number: 31 }]);
});

test("a batch larger than a stack comes out of its machine as room is made", () => {
  const ana = player();
  jobs.write(ana.save, [{ machine: "fornalha", batches: 1, product: "cerca", count: MAX_STACK + 5, readyDay: 2 }]);
  ana.do(sleep);
  ana.do(exchange, { give: { items: { cerca: MAX_STACK } } });
  ana.do(sleep);
  expect([ana.count("cerca"), jobs.read(ana.save)]).toEqual([5, []]);
});

test("a crop that waits in the field for room has no days left", () => {
  const ana = player({ has: { cenoura: MAX_STACK } });
  ana.do(plant, ana.world.crops.require("cenoura"), 1);
  sleepFor(ana, 6);
  expect(exportSave(ana.save).plantings).toEqual([{ crop: "cenoura", daysLeft: 0 }]);
});

test("asking whether a seed can be planted moves nobody and starts no clock", () => {
  const ana = player({ at: "loja" });
  ana.tap(requirePlantable, ana.world.crops.require("cenoura"));
  expect(ana.save).toMatchObject({ place: "loja", clockAt: null });
});

test("a sprinkler that a pack retired goes on watering", () => {
  const retired = { items: { gotejador: { name: { pt: "Gotejador", en: "Dripper" }, kind: "machine", waters: 3 } } };
  const worlds = new Lookup([indexWorld(player().world.data, retired)]);
  expect(sprinkledPlots(player({ worlds, has: { gotejador: 2 } }).game)).toBe(6);
});

test("a trophy that has been parted with is not won again", () => {
  const ana = player();
  ana.do(awardTrophy, "arena");
  ana.do(exchange, { give: { items: { "trofeu-arena": 1 } } });
  ana.do(awardTrophy, "arena");
  expect(ana.count("trofeu-arena")).toBe(0);
});

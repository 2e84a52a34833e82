import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { PERKS } from "../../../src/content/vocabulary.ts";
import { deleteCampaign, renameCampaign, switchCampaign } from "../../../src/services/account/campaigns.ts";
import { erase } from "../../../src/services/account/erasure.ts";
import { scoreOf } from "../../../src/services/challenge/results.ts";
import { leaveRun, resumeRun, startRun } from "../../../src/services/challenge/runs.ts";
import { plant, ripensInTime } from "../../../src/services/farm/planting.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { isInChallenge } from "../../../src/services/kernel/challenge.ts";
import { LAST_CALL, timeShown } from "../../../src/services/kernel/clock.ts";
import { perk } from "../../../src/services/kernel/perks.ts";
import { waitUntil } from "../../../src/services/kernel/waiting.ts";
import { weatherOn } from "../../../src/services/kernel/weather.ts";
import { sleepUntilHarvest } from "../../../src/services/night/long-sleep.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { challenger, sleepToTheEnd, WEEK_MS } from "../../support/challenger.ts";
import { begin } from "../../support/play.ts";
import { player } from "../../support/player.ts";

const chop = (game, times = 1) => collect(game, "coleta", game.world.items.require("madeira"), times);
const bests = (ana) => [...ana.session.account.challenge.scores.values()];

function finishWith(ana, gold) {
  ana.save.gold = gold;
  ana.save.inventory = new Map();
  return sleepToTheEnd(ana);
}

describe("the clock", () => {
  test("moves by actions and by waiting, and never by itself", () => {
    const ana = challenger("piracema");
    ana.do(chop, 3);
    ana.wait(86_400);
    expect([ana.save.day, timeShown(ana.save)]).toEqual([1, "06:30"]);
    ana.do(waitUntil, 18);
    ana.wait(86_400);
    expect([timeShown(ana.save), ana.save.clockAt]).toEqual(["18:00", null]);
  });

  test("stops repeated work at 02:00 and keeps what was done; only the next action is a forced sleep", () => {
    const ana = challenger("piracema");
    ana.do(waitUntil, 24);
    ana.do(chop, 18);
    expect([ana.save.minute, ana.save.skills.get("coleta")]).toEqual([LAST_CALL, 12]);
    expect(ana.told).toContain("Did 12 of 18: the day is over");
    expect(ana.tapRefusal(chop)).toBe("lastChance");
    expect(ana.refusal(chop)).toBe("collapsed");
    expect([ana.save.day, ana.save.energy]).toEqual([2, 50]);
  });

  test("lets a walk that ends the day do what it was for", () => {
    const ana = challenger("piracema");
    ana.save.minute = LAST_CALL - 10;
    ana.tap(collect, "pesca", ana.item("sardinha"), 5);
    expect(ana.save.skills.get("pesca")).toBe(1);
  });
});

describe("the score", () => {
  test("is the gold and the bag, with the last night's harvest", () => {
    const ana = challenger("piracema");
    for (let night = 0; night < 3; night++) ana.do(sleep);
    ana.do(plant, ana.world.crops.require("cenoura"), 5);
    expect(scoreOf(ana.game)).toBe(500);
    ana.do(sleepUntilHarvest);
    // The rain makes seven carrots of the five.
    expect([ana.save.day, ana.save.gold, ana.count("cenoura"), bests(ana)]).toEqual([8, 500 + 7 * 55, 0, [885]]);
  });

  test("waits for no harvest that would come after the run", () => {
    const ana = challenger("piracema");
    for (let night = 0; night < 4; night++) ana.do(sleep);
    ana.do(plant, ana.world.crops.require("cenoura"), 5);
    expect(ripensInTime(ana.game, ana.world.crops.require("cenoura"))).toBe(false);
    expect(ripensInTime(ana.game, ana.world.crops.require("alface"))).toBe(true);
    expect(ana.refusal(sleepUntilHarvest)).toBe("stale");
  });

  test("counts at its best, and outlives a worse run, an unfinished one and the campaign", () => {
    const ana = challenger("piracema");
    for (const gold of [900, 1500, 700]) {
      finishWith(ana, gold);
      ana.do(startRun, "");
    }
    ana.do(deleteCampaign, ana.session.account.saves[0].id);
    expect(bests(ana)).toEqual([1500]);
    ana.do(erase);
    expect(ana.session.account.challenge).toBeUndefined();
  });

  test("goes on the board of the week in which the run began, and is kept for one more", () => {
    const ana = challenger("piracema");
    ana.wait(WEEK_MS / 1000);
    expect(weatherOn(ana.game, 3)).toBe("chuva");
    finishWith(ana, 900);
    ana.do(startRun, "");
    finishWith(ana, 100);
    const twistsScored = () => [...ana.save.scores.keys()].map((board) => board.split(":")[2]);
    expect(twistsScored()).toEqual(["piracema", "freguesia-exigente"]);
    ana.wait(WEEK_MS / 1000);
    ana.do(startRun, "");
    expect(twistsScored()).toEqual(["freguesia-exigente"]);
  });
});

describe("the farm", () => {
  test("is paused, and is the one that the player comes back to among three", () => {
    const ana = player();
    ana.do((game) => [begin(game), begin(game)]);
    ana.do(switchCampaign, ana.session.account.saves[1].id);
    ana.do(chop);
    const farm = { ...ana.save, clockAt: null };
    ana.do(startRun, "");
    ana.do(startRun, "");
    ana.wait(86_400);
    sleepToTheEnd(ana);
    ana.do(leaveRun);
    expect([ana.save, ana.session.account.saves.length]).toEqual([farm, 3]);
  });

  test("cannot be left at its last chance", () => {
    expect(player({ minute: LAST_CALL }).refusal(startRun, "")).toBe("tooLateToPause");
  });

  test("can be switched to at a run's last chance, and the run waits", () => {
    const ana = challenger("piracema");
    ana.save.minute = LAST_CALL;
    ana.do(switchCampaign, ana.session.account.saves[0].id);
    expect(isInChallenge(ana.session)).toBe(false);
    ana.do(resumeRun);
    expect(ana.save.minute).toBe(LAST_CALL);
  });

  test("lends its name, and a new name reaches the board", () => {
    const ana = challenger("piracema");
    ana.do(renameCampaign, ana.session.account.saves[0].id, "Bia");
    expect(ana.save.name).toBe("Bia");
  });
});

describe("a server's settings", () => {
  test("a limit on days neither stops a run nor is spent by one", () => {
    const ana = challenger("piracema", { settings: { daysPerRealDay: 1 } });
    sleepToTheEnd(ana);
    ana.do(leaveRun);
    ana.do(sleep);
    expect(ana.refusal(sleep)).toBe("daysSpent");
  });

  test("a changed, closed or unopened world leaves a run as it is", () => {
    const ana = challenger("piracema");
    const { world } = ana;
    const settings = { ...ana.session.server.settings, closedWorlds: ["campo"] };
    const worlds = new Lookup([{ ...builtInWorlds().require("serra"), id: "campo" }]);
    ana.session = { ...ana.session, server: { settings, worlds, packs: [], unopened: ["campo"] } };
    ana.do(chop);
    ana.do(startRun, "Guest");
    expect(ana.world).toBe(world);
  });

  test("no work party's perk reaches a run", () => {
    const ana = challenger("piracema");
    const perksNow = () => PERKS.map((name) => perk(ana.game, name));
    const without = perksNow();
    const workParties = [0, 1, 2].map((project) => ({ project, finishedAt: ana.session.now }));
    ana.session = { ...ana.session, server: { ...ana.session.server, workParties } };
    expect(perksNow()).toEqual(without);
    ana.do(leaveRun);
    expect(perksNow()).not.toEqual(without);
  });

  test("the switch stops new runs", () => {
    expect(player({ settings: { switchedOff: ["challenge"] } }).refusal(startRun, "")).toBe("switchedOff");
  });
});

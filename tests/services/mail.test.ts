import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { Lookup } from "../../src/content/lookup.ts";
import { loadStoredPack } from "../../src/content/packs/stored-pack.ts";
import { erase } from "../../src/services/account/erasure.ts";
import { keepsakesLeft } from "../../src/services/album/album.ts";
import { lettersOf } from "../../src/services/mail/letters.ts";
import { hasLetterWaiting, lastDelivery, openLetter, POCKET_MONEY } from "../../src/services/mail/mail.ts";
import { askForReminder, reminderOf, takeDueReminder } from "../../src/services/mail/reminder.ts";
import { noteSale } from "../../src/services/mail/sales.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { isHelped } from "../../src/services/together/help.ts";
import { player } from "../support/player.ts";

const DAY = 86_400;

function inPack(changes) {
  const world = loadStoredPack({ parsed: JSON.stringify({ id: "ilha", extends: "campo", ...changes }) });
  return player({ world: "ilha", worlds: new Lookup([world]) });
}

test("a letter brings its gift once a day, helps no score and starts no clock", () => {
  const ana = player();
  ana.do(openLetter);
  ana.do(openLetter);
  expect([ana.count("adubo"), ana.told, lastDelivery(ana.game).letter.from.id]).toEqual([2, "", "rosa"]);
  expect([isHelped(ana.game), ana.save.earned, ana.save.clockAt]).toEqual([false, 0, null]);
  ana.do(erase);
  expect(hasLetterWaiting(ana.session)).toBe(false);
});

test("letters do not pile up, and none is lost to days away", () => {
  const ana = player();
  ana.do(openLetter);
  ana.wait(9 * DAY);
  ana.do(openLetter);
  expect([lastDelivery(ana.game).letter.from.id, hasLetterWaiting(ana.session)]).toEqual(["bento", false]);
});

test.each(builtInWorlds().all)("$id has more than a month of letters, each with a small gift", (world) => {
  const letters = lettersOf(world);
  expect(new Set(letters.map(({ text }) => text.en)).size).toBeGreaterThan(31);
  expect(world.villagers.all.filter((villager) => villager.letters.length === 0)).toEqual([]);
  for (const { gift } of letters) {
    const worth = Object.entries(gift).reduce((sum, [id, count]) => sum + world.items.require(id).price * count, 0);
    expect(worth).toSatisfy((gold) => gold > 0 && gold <= 60);
  }
});

test("a letter tells the sales since the last one, for as long as it can be read again", () => {
  const ana = player();
  for (const gold of [30, 12]) ana.do(({ save }) => noteSale(save, { count: 3, gold }));
  const told = [0, 0, DAY].map((seconds) => {
    ana.wait(seconds);
    ana.do(openLetter);
    return lastDelivery(ana.game).sales.gold;
  });
  expect(told).toEqual([42, 42, 0]);
});

describe("in a server's own world", () => {
  test("a renamed villager writes their own lines, and not the letters of whom they replaced", () => {
    const ana = inPack({ villagers: { rosa: { name: "Lia", lines: ["Fine day!"], likes: ["amora"] } } });
    ana.do(openLetter);
    expect([lastDelivery(ana.game).letter.text.en, ana.count("amora")]).toEqual(["Fine day!", 1]);
  });

  test.each([
    ["the gift", { items: { adubo: null } }],
    ["every villager", { villagers: null }],
  ])("gold stands in when the pack has removed %s", (_what, changes) => {
    const ana = inPack(changes);
    ana.do(openLetter);
    expect(ana.save.gold).toBe(500 + POCKET_MONEY);
  });
});

// February is the shortest month. Nobody else plays, so no visitor comes and no work party helps.
test.each([
  [[]],
  [["visitors", "workParty", "challenge"]],
  [["mail"]],
  [["mail", "visitors", "workParty", "challenge"]],
])("three days' play a week fills February's page, with %j off", (switchedOff) => {
  const ana = player({ settings: { switchedOff } });
  for (const day of [5, 6, 7, 12, 13, 14, 19, 20, 21]) {
    ana.session = { ...ana.session, now: Date.UTC(2027, 1, day, 20) };
    if (hasLetterWaiting(ana.session)) ana.do(openLetter);
    ana.do(sleep);
  }
  expect(keepsakesLeft(ana.session)).toBe(0);
});

describe("the reminder", () => {
  /** For each day, which reminder in a row was sent, if any. */
  function reminded(days, ana = player()) {
    ana.do(askForReminder, "en", "5");
    return days.map((day) => {
      ana.wait(DAY);
      if (day === "opens early") ana.do(openLetter);
      const sent = ana.do(takeDueReminder);
      if (day === "answers") ana.do(openLetter);
      return sent?.inARow ?? 0;
    });
  }

  test("stops after three are ignored, and is not sent for a letter that is open", () => {
    expect(reminded(["away", "answers", "away", "opens early", "away", "away", "away", "away"])).toEqual([
      1, 2, 1, 0, 1, 2, 3, 0,
    ]);
  });

  test("comes once after the bot was down, and keeps its time of day", () => {
    const ana = player();
    ana.do(askForReminder, "en", "5");
    const { dueAt } = reminderOf(ana.session);
    ana.wait(5.5 * DAY);
    expect([ana.do(takeDueReminder)?.inARow, ana.do(takeDueReminder)]).toEqual([1, undefined]);
    expect(reminderOf(ana.session).dueAt).toBe(dueAt + 5 * DAY * 1000);
  });

  test("ends when the player's campaigns are reset", () => {
    const ana = player();
    ana.do(askForReminder, "en", "5");
    ana.wait(DAY);
    ana.session.account.saves = [];
    expect([takeDueReminder(ana.session), reminderOf(ana.session)]).toEqual([undefined, null]);
  });
});

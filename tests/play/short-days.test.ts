// A routine day takes few taps, and waiting for a harvest takes one.
import { expect, test } from "vitest";
import { skipGuide } from "../../src/services/farm/guide.ts";
import { pointsWith } from "../../src/services/kernel/friendship.ts";
import { sleepUntilHarvest } from "../../src/services/night/long-sleep.ts";
import { makeLateGame } from "../support/late-game.ts";
import { labels, openValley } from "../support/valley.ts";

async function farmer() {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.arrange(skipGuide);
  return ana;
}

/** Sows one carrot on this day, to ripen after that many nights. */
async function sown(ana, day, nights) {
  await ana.command("plantar", { semente: "semente-cenoura" });
  await ana.arrange(({ save }) => {
    save.day = day;
    save.plantings = new Map([...save.plantings].map(([plot, each]) => [plot, { ...each, harvestDay: day + nights }]));
  });
}

async function earlyMorning(ana) {
  await ana.command("plantar", { semente: "semente-cenoura", vezes: 5 });
  await ana.give({ pao: 5 });
  return ana.pick(await ana.command("status"), "Sleep until the harvest");
}

async function lateMorning(ana) {
  await ana.arrange(makeLateGame);
  return ana.pick(await ana.command("status"), "Sleep until the harvest");
}

test.each([
  ["early", earlyMorning],
  ["late", lateMorning],
])("%s in the game, a day of chores, work, a meal, more work, a sale and sleep takes 7 taps", async (_, wake) => {
  const ana = await farmer();
  let screen = await wake(ana);
  const before = await ana.save();
  for (const label of [
    /^Do the chores/,
    /^Fish$/,
    /until tired/,
    /and carry on$/,
    /^Sell produce$/,
    /^Sell for/,
    /^Sleep$/,
  ]) {
    if (label.test("Sleep")) expect((await ana.save()).energy).toBeLessThanOrEqual(10);
    screen = await ana.click(screen, labels(screen).find((each) => label.test(each)) ?? label.source);
  }
  const after = await ana.save();
  expect(after.day).toBe(before.day + 1);
  expect(after.gold).toBeGreaterThan(before.gold);
  expect(after.skills.cultivo).toBeGreaterThan(before.skills.cultivo);
  expect(after.skills.pesca - before.skills.pesca).toBeGreaterThan(18);
});

test.each([
  ["the harvest", 2, 4, 6, "You slept 4 nights."],
  ["a festival", 12, 8, 15, "woke for the festival"],
  ["the season's last day", 26, 2, 28, "You slept 2 nights."],
])("sleeping until the harvest stops for %s, with one report", async (_, day, nights, wakesOn, text) => {
  const ana = await farmer();
  await sown(ana, day, nights);
  const morning = await ana.pick(await ana.command("status"), "Sleep until the harvest");
  expect(morning.text).toContain(text);
  expect(morning.text.match(/Good morning/g)).toHaveLength(1);
  expect(morning.text).not.toMatch(/is tomorrow/);
  expect((await ana.save()).day).toBe(wakesOn);
});

test("sleeping until the harvest stops at the admin's limit of days", async () => {
  const ana = await farmer();
  await sown(ana, 2, 6);
  const events = await ana.arrange((game) => {
    const limited = { ...game, server: { ...game.server, settings: { ...game.server.settings, daysPerRealDay: 2 } } };
    sleepUntilHarvest(limited);
    return limited.events;
  });
  expect(events.at(-1).params).toEqual({ nights: 2, stop: "dayLimit" });
  expect((await ana.save()).day).toBe(4);
});

test("the report of several nights adds up what the animals gave", async () => {
  const ana = await farmer();
  await ana.arrange(makeLateGame);
  await ana.arrange(({ save }) => {
    save.plantings = new Map([...save.plantings].map(([plot, each]) => [plot, { ...each, harvestDay: save.day + 3 }]));
  });
  const before = (await ana.save()).inventory.ovo;
  const { text } = await ana.pick(await ana.command("status"), "Sleep until the harvest");
  const laid = (await ana.save()).inventory.ovo - before;
  expect(laid).toBeGreaterThanOrEqual(3);
  expect(text.match(/Your animals gave.*/g)).toEqual([expect.stringMatching(new RegExp(`\\b${laid}\\b`))]);
});

test("greeting the village gives everybody the day's points once, and one line", async () => {
  const ana = await farmer();
  const picker = await ana.command("conversar");
  await ana.pick(picker, "Rosa");
  const greeted = await ana.click(await ana.command("conversar"), "Greet the whole village");
  expect(greeted.text.match(/“/g)).toHaveLength(1);
  const points = await ana.arrange((game) => game.world.villagers.all.map(({ id }) => pointsWith(game, id)));
  expect(new Set(points)).toEqual(new Set([20]));
  expect(labels(await ana.command("conversar"))).not.toContain("Greet the whole village");
});

test("Again keeps its place, disabled, when the seeds run out", async () => {
  const { buttons } = await (await farmer()).command("plantar", { semente: "semente-cenoura", vezes: 5 });
  expect(buttons[0]).toMatchObject({ label: "Again", disabled: true });
  expect(buttons.at(-1).label).toBe("Sleep");
});

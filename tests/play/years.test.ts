import { expect, test } from "vitest";
import { markArrived } from "../../src/services/kernel/arrivals.ts";
import { assets } from "../../src/services/kernel/perks.ts";
import { passNight } from "../../src/services/night/sleep.ts";
import { fixtureDatabase, fixtureWitnesses, VERSIONS } from "../fixtures/fixture.ts";
import { openValley } from "../support/valley.ts";
import { completeValley, finishStory } from "../support/years.ts";

const NEWS = ["orchardOpened", "pedlarMet", "completionOpened", "greenhouseOffered", "newBaskets"];

test.each(VERSIONS.slice(0, 2))("a campaign of %s, in its second year, meets it all in turn", async (version) => {
  const { at, players } = fixtureWitnesses(version);
  const url = `file:${fixtureDatabase({ version })}`;
  const valley = await openValley();
  await valley.restart({ DATABASE_URL: url, downMs: at - valley.bot.play.now() });
  const [{ id, guildId, exported }] = players;
  const user = valley.user({ id, guildId });

  const mornings = await user.arrange((game) => {
    game.save.day = 141;
    game.save.skills = new Map([...game.save.skills, ["cultivo", 9999]]);
    assets.edit(game.save, ({ upgrades }) => upgrades.push("roca-grande"));
    finishStory(game);
    return Array.from({ length: 15 }, () => passNight(game, { forced: false }).news.map(({ key }) => key));
  });
  expect(NEWS.map((name) => mornings.findIndex((keys) => keys.includes(`event.${name}`)))).toEqual([0, 3, 6, 9, 12]);

  const { gold, progress } = await user.save();
  expect(gold).toBeGreaterThanOrEqual(exported.gold);
  expect(progress.journal.finished).toEqual(expect.arrayContaining(exported.progress.journal.finished));
  expect(progress.bundles).toEqual(exported.progress.bundles);
});

test("a complete valley's ending is read to its gift, and shown to the channel", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.arrange((game) => {
    markArrived(game, "completion");
    completeValley(game);
  });
  let reply = await ana.click(await ana.command("conquistas"), "The whole valley");
  expect(reply.text).toContain("100%");
  for (const label of ["Go to the square", "Go on", "Go on", "Go on"]) reply = await ana.click(reply, label);
  expect(reply.text).toContain("we noticed");
  expect((await ana.save()).inventory["setimo-cesto"]).toBe(1);
  expect((await ana.click(reply, "Show the channel")).text).toContain("completed the valley");
});

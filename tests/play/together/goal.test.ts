import { expect, test } from "vitest";
import { keepGift } from "../../../src/play/work-party.ts";
import { deleteCampaign } from "../../../src/services/account/campaigns.ts";
import { requireGame } from "../../../src/services/kernel/game.ts";
import { receive } from "../../../src/services/kernel/inventory.ts";
import { projectsFinished } from "../../../src/services/kernel/landmarks.ts";
import { giveSuggested, hashOfLoad, suggestedLoad } from "../../../src/services/work-party/giving.ts";
import { partyNow, progressOf } from "../../../src/services/work-party/progress.ts";
import { execute, fixtureDatabase, fixtureWitnesses } from "../../fixtures/fixture.ts";
import { erase, holdings, neighbours } from "../../support/neighbours.ts";
import { begin, keyFor, openPlay, reset } from "../../support/play.ts";
import { postsIn, setSquare } from "../../support/square.ts";
import { labels, openValley } from "../../support/valley.ts";
import { arrangeParty } from "../../support/work-party.ts";

const DAY_MS = 86_400_000;

test("the last gift opens the building, each helper is paid once, and nobody's leaving undoes it", async () => {
  const [valley, ana, bia, caio] = await neighbours();
  const { play } = valley.bot;
  await setSquare(valley);
  await arrangeParty(play, ana.guildId, { gathering: 18, mining: 8, anything: 24 });
  await bia.give({ pedra: 900 });
  await bia.command("meta", { item: "pedra", quantidade: 10 });
  const opened = await ana.click(await ana.command("meta"), "Give (+30)");
  expect(opened.text).toContain("Finished!");
  expect(labels(await bia.command("meta"))).toContain("Claim 500 gold");
  expect(labels(await caio.command("meta"))).not.toContain("Claim 500 gold");
  const [post] = await postsIn(valley, 1);
  expect(post.text).toMatch(/Bandstand[\s\S]*4 people/);
  expect((await caio.click(post, "See the work party")).text).toContain("Finished!");
  expect((await valley.user({ locale: "en-US" }).click(post, "See the work party")).text).toContain("plot of land");

  await bia.arrange((game) => deleteCampaign(game, game.save.id));
  await erase(caio);
  await Promise.all([ana.click(opened, /Claim/), ana.click(opened, /Claim/)]);
  expect(await holdings(ana)).toEqual([1500, 40]);
  await reset(play, keyFor(0, ana.guildId), {});
  play.servers.forget(ana.guildId);
  expect(projectsFinished({ server: await play.servers.get(ana.guildId) })).toBe(1);
});

test("a crowd that gives at once is all counted, sizes its first week, and finishes one building", async () => {
  const { play, newPlay, time } = await openPlay();
  const crowd = Array.from({ length: 20 }, (_, index) => keyFor(index + 1));
  const stockUp = (game) => ["cenoura", "madeira", "pedra"].map((id) => receive(game, id, 900));
  await Promise.all(crowd.map((key) => play.run([key], (session) => stockUp(begin(session)))));
  const tap = (session) => giveSuggested(requireGame(session), hashOfLoad(suggestedLoad(requireGame(session))));
  const attend = (key) =>
    keepGift(
      { bot: { play }, transact: async (rule, alongside) => (await play.run([key], rule, { alongside })).result },
      tap,
    );
  const seen = async (by) => partyNow(await by.peek(crowd[0]));

  await Promise.all(crowd.map(attend));
  const { farming, gathering, mining, anything } = await seen(play);
  expect([farming + gathering + mining + anything, progressOf(await seen(play)).target]).toEqual([600, 1400]);
  for (let day = 1; day < 6; day++) {
    time.now += DAY_MS;
    await Promise.all(crowd.map(attend));
  }
  expect(await seen(play)).toMatchObject({ project: 0, helpers: 20, finishedAt: expect.any(Number) });
  expect(await seen(newPlay())).toEqual(await seen(play));
});

test("from schema 3, the week keeps its points, and last week's reward is paid to whoever had not claimed it", async () => {
  const version = "20270102200000_third_release";
  const { at, players } = fixtureWitnesses(version);
  const [owed, paid] = players.filter(({ guildId }) => guildId === "1200000000000000000");
  // The fixture met the goal of week 2974. Here one helper has claimed it, and has begun the next week.
  const path = fixtureDatabase({ version });
  execute(
    path,
    `
    UPDATE "Account" SET "parts" = json_set("parts", '$.goal.value.claimed', json('[2974]')) WHERE "userId" = '${paid.id}';
    INSERT INTO "Score" SELECT "saveId", 'meta:2975', "guildId", 25, "userId" FROM "Score" WHERE "board" = 'meta:2974' AND "userId" = '${paid.id}';
    INSERT INTO "Goal" VALUES ('${paid.guildId}', 'meta:2975', 180, 25);`,
  );
  const valley = await openValley();
  await valley.restart({ DATABASE_URL: `file:${path}`, downMs: at + 3 * DAY_MS - valley.bot.play.now() });
  const [ana, joao] = [owed, paid].map(({ id, guildId }) => valley.user({ id, guildId }));

  for (const user of [ana, joao]) expect((await user.command("meta")).text).toContain("**25** / 180");
  const claim = async (user) => (await user.command("meta")).buttons.find(({ label }) => label.includes("500"));
  expect(await claim(joao)).toBeUndefined();
  const { gold } = await ana.save();
  await ana.click(await ana.command("meta"), /500/);
  expect([(await ana.save()).gold - gold, await claim(ana)]).toEqual([500, undefined]);
});

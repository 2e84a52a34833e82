import { expect, test } from "vitest";
import { deleteCampaign } from "../../../src/services/account/campaigns.ts";
import { goalBoard, weekOf } from "../../../src/services/together/goal.ts";
import { setScore } from "../../../src/services/together/scores.ts";
import { erase, holdings, neighbours } from "../../support/neighbours.ts";
import { keyFor, reset } from "../../support/play.ts";
import { labels } from "../../support/valley.ts";

test("the goal sums the server's deliveries, and pays each helper once", async () => {
  const [, ana, bia, caio] = await neighbours();
  await bia.arrange((game) => setScore(game, goalBoard(weekOf(game)), 60));
  const met = await ana.pick(await ana.command("meta"), /Carrot/);
  expect(met.text).toContain("**90** / 90");
  await Promise.all([ana.click(met, /Claim/), ana.click(met, /Claim/)]);
  expect((await holdings(ana))[0]).toBe(1500);
  expect(labels(await bia.command("meta"))).toContain("Claim 500 gold");
  expect(labels(await caio.command("meta"))).not.toContain("Claim 500 gold");
});

test.each([
  ["deletes the campaign", (user) => user.arrange((game) => deleteCampaign(game, game.save.id))],
  ["is reset", (user, valley) => reset(valley.bot.play, keyFor(0, user.guildId), { userId: user.id })],
  ["is erased", erase],
])("a met goal stays met, and its target stays, when a helper %s", async (_, leave) => {
  const [valley, ana, bia] = await neighbours();
  for (const user of [ana, bia]) await user.arrange((game) => setScore(game, goalBoard(weekOf(game) - 1), 1));
  await bia.arrange((game) => setScore(game, goalBoard(weekOf(game)), 105));
  await ana.command("meta", { item: "cenoura", quantidade: 30 });
  await leave(bia, valley);
  const goal = await ana.command("meta");
  expect(goal.text).toContain("**135** / 135");
  await ana.click(goal, "Claim 500 gold");
  expect((await holdings(ana))[0]).toBe(1500);
});

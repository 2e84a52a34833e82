// What a new player is offered, and when.
import { expect, test } from "vitest";
import { LAST_CALL } from "../../src/services/kernel/clock.ts";
import { mound } from "../../src/services/museum/digging.ts";
import { labels, openValley } from "../support/valley.ts";

const farmer = async () => (await openValley()).farmer({ locale: "en-US" });

test("while the guide says to help the village, the panel leads to the quest", async () => {
  const ana = await farmer();
  await ana.command("plantar", { semente: "semente-cenoura" });
  await ana.command("coletar", { item: "madeira" });
  await ana.command("dormir");
  const panel = await ana.command("status");
  expect([panel.text, labels(panel)[0]]).toEqual([expect.stringContaining("Help the village"), "Quests"]);
});

test("the server's features reach the panel a few at a time", async () => {
  const ana = await farmer();
  const firstDays = {};
  for (let day = 1; day <= 10; day++) {
    await ana.arrange(({ save }) => Object.assign(save, { day }));
    const panel = await ana.command("status");
    const choices = panel.menus.flatMap(({ options }) => options);
    const offered = [...labels(panel), ...choices.flatMap(({ label, description }) => [label, description])].join();
    for (const name of ["Mail", "Market", "Work party", "Ranking", "Weekly challenge"]) {
      if (offered.includes(name)) firstDays[name] ??= day;
    }
  }
  expect(firstDays).toEqual({ Mail: 4, Market: 6, "Work party": 6, Ranking: 8, "Weekly challenge": 10 });
});

test("a surprise can be taken up with no energy left, and is no longer told of once the day is over", async () => {
  const ana = await farmer();
  await ana.arrange((game) => {
    game.save.energy = 8;
    mound.begin(game, { region: "fazenda" });
  });
  expect(labels(await ana.command("coletar", { item: "madeira" }))).toContain("Dig");
  const panel = await ana.command("status");
  expect(labels(panel)).toContain("Dig");
  expect((await ana.click(panel, "Dig")).text).toContain("You dig up");

  await ana.arrange((game) => {
    mound.begin(game, { region: "fazenda" });
    game.save.minute = LAST_CALL;
  });
  expect((await ana.command("status")).text).not.toContain("The earth is loose");
});

import { expect, test } from "vitest";
import { veinSurprise } from "../../src/services/cave/veins.ts";
import { explore, floorIn } from "../../src/services/kernel/depth.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { openValley } from "../support/valley.ts";

test("beating the guard leads to a floor with an encounter, and onto the server's depth record", async () => {
  const valley = await openValley();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ locale: "en-US" })];
  for (const each of [ana, bia]) await each.arrange((game) => standAt(game, game.world.places.require("caverna")));
  await ana.arrange((game) => {
    game.save.skills = new Map([...game.save.skills, ["combate", 720]]);
    explore(game, game.world.places.require("caverna"), 20);
  });
  let reply = await ana.click(await ana.command("combater"), "Down to floor 2");
  expect(reply.text).toContain("blocks the way down");
  while ((await ana.arrange((game) => floorIn(game))) === 1) reply = await ana.click(reply, "Strike");
  expect(reply.text).toContain("In a corner of the cave");
  expect((await bia.click(await bia.command("combater"), "Depth record")).text).toMatch(/🥇.*floor 2/);
});

test("a vein waits on the panel, and its geode is opened at the smithy", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  const vein = { cave: "caverna", ore: "pedra", dug: 0, pile: { pedra: 3 }, next: { items: { geodo: 1 }, risk: 0 } };
  await ana.arrange((game) => veinSurprise.begin(game, vein));
  let reply = await ana.command("status");
  for (const label of ["See the vein", "Dig on", "Keep the pile", "Open geodes"]) reply = await ana.click(reply, label);
  expect((await ana.pick(reply, "Geode")).text).toContain("The hammer splits");
  expect(await ana.arrange(({ save }) => [save.place, save.inventory.get("pedra")])).toEqual(["ferraria", 3]);
});

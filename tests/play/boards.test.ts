import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { createTranslator } from "../../src/content/translator.ts";
import { standings } from "../../src/play/queries/boards.ts";
import { deleteCampaign, startCampaign } from "../../src/services/account/campaigns.ts";
import { requireGame } from "../../src/services/kernel/game.ts";
import { raiseScore } from "../../src/services/together/scores.ts";
import { standingsLines } from "../../src/ui/common/standings.ts";
import { reset } from "../support/play.ts";
import { openValley } from "../support/valley.ts";

async function openBoard() {
  const { play } = (await openValley()).bot;
  const keyOf = (userId, guildId = "10") => ({ guildId, userId: String(userId) });
  return {
    play,
    run: (userId, rule) => play.run([keyOf(userId)], (session) => rule(requireGame(session))),
    enter(userId, name, value, guildId, worldId = "campo") {
      const world = builtInWorlds().require(worldId);
      const region = world.regions.require("fazenda");
      return play.run([keyOf(userId, guildId)], (session) =>
        raiseScore(startCampaign(session, { name, world, region }), "test", value),
      );
    },
    reset: (scope) => reset(play, keyOf(0), scope),
    seenBy: (userId) => standings(play, keyOf(userId), "test"),
  };
}

const ranks = ({ top }) => top.map(({ rank, name }) => `${rank} ${name}`);

test("a user has one line, ties share a rank, and other servers do not count", async () => {
  const board = await openBoard();
  await board.enter(1, "Ana", 50);
  await board.enter(1, "Ana II", 90);
  await board.enter(2, "Bia", 90);
  await board.enter(3, "Caio", 10);
  await board.enter(4, "Far", 999, "11");
  await board.run(3, (game) => raiseScore(game, "test", 5));

  expect(ranks(await board.seenBy(1))).toEqual(["1 Ana II", "1 Bia", "3 Caio"]);
  expect(await board.seenBy(3)).toMatchObject({ mine: { rank: 3, value: 10 }, total: 3, orMore: false });
  expect((await board.seenBy(4)).mine).toBeUndefined();
});

test("on a long board, counting stops, a new score shows at once, and the reset and deleted vanish", async () => {
  const board = await openBoard();
  await Promise.all(Array.from({ length: 1100 }, (_, index) => board.enter(index + 1, `P${index + 1}`, index + 1)));
  const last = await board.seenBy(1);
  expect(last).toMatchObject({ mine: { rank: 1001, orLower: true }, total: 1001, orMore: true });
  expect(standingsLines(last, String).map(createTranslator("en").show).at(-1)).toContain("1,001 or lower");

  await board.run(1, (game) => raiseScore(game, "test", 601));
  expect((await board.seenBy(1)).mine).toEqual({ rank: 500, value: 601, orLower: false });

  await board.run(1100, (game) => deleteCampaign(game, game.save.id));
  expect(ranks(await board.seenBy(1))[0]).toBe("1 P1099");

  for (const userId of ["1099", "700"]) await board.reset({ userId });
  const after = await board.seenBy(1);
  expect(ranks(after)[0]).toBe("1 P1098");
  expect(after.mine.rank).toBe(497);

  await board.run(2, (game) => raiseScore(game, "test", 700));
  expect((await board.seenBy(1)).mine.rank).toBe(498);

  await board.enter(1, "Hill", 1, undefined, "serra");
  await board.enter(2, "Peak", 0, undefined, "serra");
  await board.reset({ world: "campo" });
  expect(ranks(await board.seenBy(1))).toEqual(["1 Hill", "2 Peak"]);

  await board.reset({});
  await board.enter(2, "New", 5);
  expect(await board.seenBy(1)).toMatchObject({ top: [{ rank: 1, name: "New" }], mine: undefined, total: 1 });
});

import { expect, test } from "vitest";
import { LAST_STAGE, landmarks } from "../../src/content/landmarks.ts";
import { createTranslator } from "../../src/content/translator.ts";
import { distantLandmark, landmarkUnderWay } from "../../src/pictures/art/landmarks/landmarks.ts";
import { partyNow } from "../../src/services/work-party/progress.ts";
import { sitePicture } from "../../src/ui/common/scenes.ts";
import { player } from "../support/player.ts";
import { countLooks } from "./pixels.ts";

const distinct = (bitmaps) => new Set(bitmaps.map(({ pixels }) => Buffer.from(pixels).toString("latin1"))).size;

test("every stage of a landmark looks different, and so does each level from afar", () => {
  const ids = landmarks().map(({ id }) => id);
  const stages = Array.from({ length: LAST_STAGE + 1 }, (_, stage) => stage);
  expect(distinct(ids.flatMap((id) => stages.map((stage) => landmarkUnderWay(id, 1, stage))))).toBe(8 * 7);
  expect(distinct(ids.flatMap((id) => [1, 2, 3, 4, 5].map((level) => distantLandmark(id, level))))).toBe(8 * 5);
});

test.each(["campo", "serra"])("what the server built stands above the square of %s", async (world) => {
  const { game } = player({ world, at: "vale" });
  const squares = [0, 1, 8, 9].map((project) => {
    const server = { ...game.server, workParties: [{ ...partyNow(game), project }] };
    return sitePicture({ ...game, server }).scene(createTranslator("en"));
  });
  expect(await countLooks(squares, [0, 56, 800, 110])).toBe(4);
});

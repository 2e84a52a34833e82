import { expect, test, vi } from "vitest";
import { readUpload } from "../src/admin/read-upload.ts";
import { bankTemplate, starterPack } from "../src/content/packs/templates.ts";
import { openValley } from "./support/valley.ts";

test("the checker's own process answers as this one would, for files sent at once", async () => {
  const { checkUpload } = await vi.importActual("../src/admin/check-upload.ts");
  const { bot } = await openValley();
  const texts = { "world.yaml": starterPack("pt"), "bank.csv": bankTemplate("en"), "broken.yaml": "id: [" };
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));

  const answers = await Promise.all(files.map((file) => checkUpload(bot.play, file)));
  expect(answers.map(({ ok }) => ok)).toEqual([true, true, false]);
  expect(answers).toEqual(files.map((file) => structuredClone(readUpload(file))));
});

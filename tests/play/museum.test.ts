import { expect, test } from "vitest";
import { reading } from "../../commands/museu.ts";
import { keepNote } from "../../src/services/museum/notes.ts";
import { player } from "../support/player.ts";
import { openValley } from "../support/valley.ts";

test("a note cannot be read before it is found", () => {
  const ana = player();
  const bilhete = ana.world.notes.require("fiado");
  expect(ana.refusal(reading.play, { bilhete })).toBe("stale");
  ana.do(keepNote, bilhete);
  expect(ana.refusal(reading.play, { bilhete })).toBeUndefined();
});

test("a gather leads to a dig, a note to its secret, and the secret to the museum", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  expect((await ana.command("museu")).text).toContain("???");
  await ana.command("dormir");
  const dug = await ana.click(await ana.command("coletar", { item: "madeira" }), "Dig");
  expect(dug.text).toContain("You dig up");

  await ana.arrange((game) => keepNote(game, game.world.notes.require("fiado")));
  await ana.command("esperar", { hora: 12 });
  await ana.command("ir", { destino: "loja" });
  const found = await ana.click(await ana.command("status"), "Search");
  expect(found.text).toContain("Every debt in the village");
  const given = await ana.click(await ana.click(found, "Museum"), /Give \d piece/);
  expect(given.text).toMatch(/Now on show: .*Credit book/);
});

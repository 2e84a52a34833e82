import { expect, test } from "vitest";
import { duelOf, hook } from "../../src/services/fishing/duel.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { openValley } from "../support/valley.ts";
import { openOffice } from "./admin/office.ts";

const LABELS = { puxar: "Reel in", segurar: "Hold firm", soltar: "Give line" };

test("a bite waits on the panel, and the fish landed heads the server's records until a reset", async () => {
  const valley = await openOffice();
  const [ana, bia] = [await valley.farmer({ locale: "en-US" }), await valley.farmer({ locale: "en-US" })];
  await ana.arrange((game) => hook(game, game.world.items.require("atum"), game.world.places.require("praia"), false));
  let reply = await ana.click(await ana.command("status"), "Fight the fish");
  for (let move = 0; move < 3; move++) {
    const answer = await ana.arrange((game) => duelOf(game).clue.answer);
    reply = await ana.click(reply, LABELS[answer]);
  }
  expect(reply.text).toContain("A server record!");
  const [, weight] = reply.text.match(/Landed: \**([\d.]+\skg)/);
  expect((await bia.command("peixes", { peixe: "tuna" })).text).toContain(weight);

  await valley.confirmed("admin resetar", { jogador: ana });
  expect((await bia.command("peixes", { peixe: "tuna" })).text).not.toContain(weight);
});

test("a fish that is out of hours is refused with a way to wait for it", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  await ana.arrange((game) => {
    game.save.skills = new Map([...game.save.skills, ["pesca", 230]]);
    standAt(game, game.world.places.require("praia"));
  });
  await ana.click(await ana.command("pescar", { item: "lula" }), "Wait until 18:00");
  expect((await ana.command("pescar", { item: "lula" })).text).toContain("You caught");
  expect((await ana.command("esperar", { hora: 24 })).text).toContain("00:00");
});

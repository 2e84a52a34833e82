import type { Reply } from "../../src/sandbox/sandbox.ts";
import { duelOf, hook, playFish } from "../../src/services/fishing/duel.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";

/** Two right moves in, so that the next can land it. */
function nearlyLanded(id: string, isLegend: boolean): Situation["prepare"] {
  return async ({ play, user }: Players): Promise<Reply[]> => {
    await arrange(play, user, (game) => {
      const beach = game.world.places.require("praia");
      game.save.skills = new Map([...game.save.skills, ["pesca", 400]]);
      standAt(game, beach);
      hook(game, game.world.items.require(id), beach, isLegend);
      for (let move = 0; move < 2; move++) playFish(game, duelOf(game)?.clue.answer ?? "puxar");
    });
    return [await user.command("pescar", { item: "sardinha" })];
  };
}

const within = /^(fisgada|peixes)$/;

export default [
  { name: "a big fish on the line", commands: ["status"], within, prepare: nearlyLanded("sardinha", false) },
  { name: "a legend on the line", commands: ["peixes"], within, prepare: nearlyLanded("rei-das-tainhas", true) },
] satisfies Situation[];

import type { Reply } from "../../src/sandbox/sandbox.ts";
import { changeEnergy, TIRED } from "../../src/services/kernel/energy.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { passOut } from "../../src/services/night/sleep.ts";
import { makeMidGame } from "../support/late-game.ts";
import { after, NO_BUTTONS, type Players, type Situation } from "../support/situations.ts";

async function exhaust({ user }: Players): Promise<Reply[]> {
  await user.command("coletar", { item: "madeira", vezes: 18 });
  await user.command("coletar", { item: "amora" });
  return [];
}

/** The warning waits, and so stands above whatever is asked for next. */
function tire(game: Game): void {
  makeMidGame(game);
  changeEnergy(game.save, TIRED - game.save.energy);
}

function faint(game: Game): void {
  makeMidGame(game);
  passOut(game);
}

export default [
  { name: "an exhausted farmer", commands: ["status"], within: /^(status|desmaiar|comer|coletar)/, prepare: exhaust },
  { name: "a farmer about to be warned of tiredness", commands: "all", within: NO_BUTTONS, prepare: after(tire) },
  { name: "a farmer who passed out while away", commands: "all", within: NO_BUTTONS, prepare: after(faint) },
] satisfies Situation[];

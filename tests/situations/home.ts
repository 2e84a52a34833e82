import { announceStrays } from "../../src/services/home/pets.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { after, type Situation } from "../support/situations.ts";

function findStrays(game: Game): void {
  game.save.day = 6;
  announceStrays(game);
}

function ownEveryPiece(game: Game): void {
  for (const { id, spot } of game.world.items.all) if (spot) receive(game, id, 1);
}

export default [
  {
    name: "strays at the door",
    showsNames: true,
    commands: ["animais"],
    within: /^(animais|adotar|cuidar|bicho)/,
    prepare: after(findStrays),
  },
  {
    name: "a farm with every piece of decoration",
    showsNames: true,
    commands: ["fazenda"],
    within: /^(fazenda|decorar|visual)/,
    prepare: after(ownEveryPiece),
  },
] satisfies Situation[];

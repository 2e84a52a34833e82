// How much reading a duel's clues is worth.
import type { AnglerMove } from "../../../src/content/schema/fishing.ts";
import type { Item, World } from "../../../src/content/world.ts";
import { type Duel, duelOf, hook, playFish } from "../../../src/services/fishing/duel.ts";
import { habitsOf } from "../../../src/services/fishing/habits.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { requirePlace } from "../../../src/services/kernel/travel.ts";
import { SimulatedPlayer } from "../player.ts";

const DUELS_A_SEED = 100;

type Angler = (game: Game, duel: Duel) => AnglerMove;

function lands(player: SimulatedPlayer, fish: Item, angler: Angler): boolean {
  player.try((game) => hook(game, fish, requirePlace(game, "beach"), false));
  for (let duel = duelOf(player.game); duel; duel = duelOf(player.game)) {
    const move = angler(player.game, duel);
    if (!player.try((game) => playFish(game, move))) break;
  }
  return countOf(player.game, fish.id) > 0;
}

/** Each duel is a new campaign's first, so no habit is known beforehand. The species take turns. */
export function shareOfDuelsWon(world: World, seeds: readonly number[], angler: Angler): number {
  const species = world.items.all.filter((item) => item.kind === "fish" && habitsOf(item).length > 0);
  const duels = seeds.flatMap((seed) => Array.from({ length: DUELS_A_SEED }, (_, at) => seed * DUELS_A_SEED + at));
  const won = duels.filter((duel) =>
    lands(new SimulatedPlayer(duel, world.id), species[duel % species.length] as Item, angler),
  );
  return won.length / duels.length;
}

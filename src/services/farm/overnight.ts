import type { Game } from "../game.ts";
import { feedAnimals } from "./animals.ts";
import { unloadMachines } from "./machines.ts";
import { announceNovelties } from "./novelties.ts";

/** What else happens while the player sleeps. Each step sees the new morning, with the harvest already in. */
export function happenOvernight(game: Game): void {
  feedAnimals(game);
  unloadMachines(game);
  announceNovelties(game);
}

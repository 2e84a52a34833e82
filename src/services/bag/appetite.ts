// Food restores only so much energy in a day.
import { MAX_ENERGY } from "../kernel/energy.ts";
import type { Game } from "../kernel/game.ts";
import { perk } from "../kernel/perks.ts";
import { countToday, doneToday } from "../kernel/today.ts";

export function dailyAppetite(game: Game): number {
  return game.world.appetite + perk(game, "appetite");
}

export function appetiteLeft(game: Game): number {
  return Math.max(0, dailyAppetite(game) - doneToday(game, "eaten", "energy"));
}

/** The most energy that food could restore right now. */
export function hungerOf(game: Game): number {
  return Math.min(MAX_ENERGY - game.save.energy, appetiteLeft(game));
}

export function spendAppetite(game: Game, energy: number): void {
  countToday(game, "eaten", "energy", energy);
}

// A legend is a fish that only a duel lands, once in a campaign. Its rumour says where and when it bites.
import { type Item, type Place, perWorld } from "../../content/world.ts";
import { hasUnlocked, meets } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { bestWeight } from "./weights.ts";

export type Legend = Readonly<Place["legends"][string] & { fish: Item; beach: Place }>;

const rumoursTold = defineIdSet("fishRumours", "ignore");

/** The cheapest first, which is the order in which they are meant to be met. */
export const legendsOf = perWorld((world): Legend[] =>
  world.places.all
    .flatMap((beach) =>
      Object.entries(beach.legends).map(([id, legend]) => ({ ...legend, beach, fish: world.items.require(id) })),
    )
    .sort((a, b) => (a.fish.price ?? 0) - (b.fish.price ?? 0)),
);

export function legendOf({ world }: Game, fish: Item): Legend | undefined {
  return legendsOf(world).find((legend) => legend.fish.id === fish.id);
}

/** Only a catch counts: buying the fish or being given it does not stop the legend from biting. */
export function isLanded(game: Game, { fish }: Legend): boolean {
  return bestWeight(game, fish) !== undefined;
}

export function isRumoured(game: Game, legend: Legend): boolean {
  return !isLanded(game, legend) && hasUnlocked(game, legend.when, legend.beach);
}

export function isAbout(game: Game, legend: Legend): boolean {
  return !isLanded(game, legend) && meets(game, legend.when, legend.beach);
}

/** Tells one rumour that the player has not been told. */
export function overhearRumour(game: Game): void {
  const { save, world } = game;
  const legend = legendsOf(world).find((each) => !rumoursTold.has(save, each.fish.id) && isRumoured(game, each));
  if (!legend) return;
  rumoursTold.add(save, legend.fish.id);
  record(game, "rumour", { rumour: legend.rumour });
}

// Late features are introduced one at a time, so that a campaign which is owed them all still meets each in turn.
import { benchCount } from "../farm/greenhouse.ts";
import { type Arrival, daysSinceLastArrival, hasArrived, markArrived } from "../kernel/arrivals.ts";
import { meets } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { upgradesOnOffer } from "../shop/upgrades.ts";
import { areNewBasketsDue, openNewBaskets } from "../valley/basket-years.ts";
import { isValleyComplete } from "../valley/completion.ts";
import { isStoryOver } from "../valley/quests.ts";

const DAYS_APART = 3;

interface Introduction {
  readonly arrival: Arrival;
  readonly repeats?: true;
  isDue(game: Game): boolean;
  introduce(game: Game): void;
}

/** In the order in which a new campaign comes to them. */
const INTRODUCTIONS: readonly Introduction[] = [
  {
    arrival: "orchard",
    isDue: (game) => game.world.trees.all.some(({ when }) => meets(game, when)),
    introduce: (game) => record(game, "orchardOpened"),
  },
  {
    arrival: "pedlar",
    isDue: (game) => game.world.pedlar !== undefined && meets(game, game.world.pedlar.when),
    introduce(game) {
      if (game.world.pedlar) record(game, "pedlarMet", { tale: game.world.pedlar.description });
    },
  },
  {
    arrival: "completion",
    isDue: (game) => game.world.epilogue !== undefined && meets(game, game.world.epilogue.when),
    introduce: (game) => record(game, "completionOpened"),
  },
  {
    arrival: "greenhouse",
    isDue: (game) => benchCount(game) === 0 && upgradesOnOffer(game).some(({ perks }) => perks.benches),
    introduce: (game) => record(game, "greenhouseOffered"),
  },
  { arrival: "baskets", repeats: true, isDue: areNewBasketsDue, introduce: openNewBaskets },
  {
    arrival: "epilogue",
    // `isStoryOver` is cheap and usually false, so most nights skip the costly `isValleyComplete`.
    isDue: (game) => hasArrived(game, "completion") && isStoryOver(game) && isValleyComplete(game),
    introduce(game) {
      if (game.world.epilogue) record(game, "epilogueReady", { invitation: game.world.epilogue.invitation });
    },
  },
];

export function introduceOne(game: Game): void {
  if (daysSinceLastArrival(game) < DAYS_APART) return;
  const next = INTRODUCTIONS.find(
    ({ arrival, repeats, isDue }) => (repeats || !hasArrived(game, arrival)) && isDue(game),
  );
  if (!next) return;
  markArrived(game, next.arrival);
  next.introduce(game);
}

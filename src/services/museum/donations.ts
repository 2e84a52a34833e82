// Giving pieces to the museum, and its rewards.

import type { Item, World } from "../../content/world.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { bagOf, countOf, exchange, type Goods } from "../kernel/inventory.ts";
import { countIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { payReward } from "../kernel/rewards.ts";
import { itemsWanted } from "../valley/bundles.ts";
import { museumCount, museumLacks, museumPart, piecesOf } from "./collection.ts";

type Reward = World["museum"]["rewards"][number];

/** The pieces in the bag that the museum lacks. Those that a quest or a basket needs are `kept`. */
export function planDonation(game: Game): { given: Item[]; kept: Item[] } {
  const held = piecesOf(game).filter((piece) => countOf(game, piece.id) > 0 && museumLacks(game, piece));
  const wanted = held.length > 0 ? itemsWanted(game) : {};
  const given = held.filter(({ id }) => countOf(game, id) > countIn(wanted, id));
  return { given, kept: held.filter((piece) => !given.includes(piece)) };
}

/** In a world with fewer pieces than a reward asks for, that reward comes with the last piece. */
export function piecesNeeded(game: Game, reward: Reward): number {
  return Math.min(reward.pieces, piecesOf(game).length);
}

/** The nearest first. */
export function rewardsLeft({ save, world }: Game): Reward[] {
  const { rewarded } = museumPart.read(save);
  return world.museum.rewards.filter(({ pieces }) => !rewarded.includes(pieces)).sort((a, b) => a.pieces - b.pieces);
}

export function donate(game: Game): Item[] {
  const { given } = planDonation(game);
  if (given.length === 0) refuse("nothingToDonate");
  exchange(game, { give: { items: Object.fromEntries(given.map(({ id }) => [id, 1])) } });
  museumPart.edit(game.save, ({ shown }) => shown.push(...given.map(({ id }) => id)));
  countDeed(game, "donated", given.length);

  const { have, all } = museumCount(game);
  const earned = rewardsLeft(game).filter((reward) => piecesNeeded(game, reward) <= have);
  museumPart.edit(game.save, ({ rewarded }) => rewarded.push(...earned.map(({ pieces }) => pieces)));
  if (earned.length > 0) payReward(game, sumOfRewards(earned));
  if (have === all) record(game, "museumComplete");
  return given;
}

function sumOfRewards(rewards: readonly Reward[]): Goods {
  const items = bagOf(rewards.flatMap((reward) => Object.entries(reward.items)));
  return { gold: rewards.reduce((total, { gold = 0 }) => total + gold, 0), items };
}

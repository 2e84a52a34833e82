import { z } from "zod";
import { phrase } from "../../content/phrase.ts";
import type { Animal, Item } from "../../content/world.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, bagOf, countOf, exchange, roomFor, stacks } from "../kernel/inventory.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { perk } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";
import { requirePlace } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";

const LOW_FEED_NIGHTS = 3;

const herd = definePart("herd", z.record(z.string(), z.int()), {});

export function animalsKept({ save, world }: Game): { animal: Animal; count: number }[] {
  return world.animals.entriesOf(herd.read(save)).map(([animal, count]) => ({ animal, count }));
}

export function roomIn(game: Game, home: Animal["home"]): number {
  const housed = animalsKept(game).reduce((total, { animal, count }) => total + (animal.home === home ? count : 0), 0);
  return Math.max(0, perk(game, home) - housed);
}

/** Those that are unlocked and have a home built, even a full one. */
export function animalsForSale(game: Game): Animal[] {
  return game.world.animals.all.filter((animal) => meets(game, animal.when) && perk(game, animal.home) > 0);
}

export function buyAnimal(game: Game, animal: Animal): void {
  if (!game.world.animals.offers(animal.id)) refuse("notForSale", { item: animal });
  requireMet(game, animal, animal.when);
  if (roomIn(game, animal.home) === 0) refuse("noRoomForAnimal", { home: phrase(`building.${animal.home}`) });
  requirePlace(game, "shop");
  exchange(game, { give: { gold: animal.gold } });
  const kept = herd.read(game.save);
  herd.write(game.save, { ...kept, [animal.id]: countIn(kept, animal.id) + 1 });
  takeTurn(game);
  record(game, "boughtAnimal", { animal, gold: animal.gold, feed: game.world.items.require(animal.eats) });
}

/** A feed that will not last the next few nights. */
export function feedRunningLow(game: Game): Item | undefined {
  const eatenANight = bagOf(animalsKept(game).map(({ animal, count }) => [animal.eats, count]));
  const low = Object.entries(eatenANight).find(([id, count]) => countOf(game, id) < count * LOW_FEED_NIGHTS);
  return low && game.world.items.get(low[0]);
}

/** Each animal that finds feed in the inventory gives its produce. A hungry one gives nothing, and comes to no harm. */
export function feedAnimals(game: Game): void {
  const eaten: Record<string, number> = {};
  const produce: Record<string, number> = {};
  for (const { animal, count } of animalsKept(game)) {
    const feed = countOf(game, animal.eats) - countIn(eaten, animal.eats);
    if (feed < count) record(game, "hungry", { animal, feed: game.world.items.require(animal.eats) });
    const fed = Math.min(count, feed, roomFor(game, animal.produce) - countIn(produce, animal.produce));
    addTo(eaten, animal.eats, fed);
    addTo(produce, animal.produce, fed);
  }
  if (Object.keys(produce).length === 0) return;
  exchange(game, { give: { items: eaten }, get: { items: produce } });
  record(game, "animalProduce", { produce: stacks(game, produce) });
}

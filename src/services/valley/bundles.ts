// The long collection: bundles are filled an item at a time, and never expire.
import type { Bundle } from "../../content/world.ts";
import { basketRound } from "../kernel/basket-round.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { addTo, exchange, stacks } from "../kernel/inventory.ts";
import { finish, hasFinishedQuest, reopen } from "../kernel/journal.ts";
import { derivedDice, shuffled } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireAt } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { type ItemNeed, isMet, itemNeed, questsInHand } from "./quests.ts";

/** As `bundle:item`. */
const offered = defineIdSet("bundles");

export function finishedBundles(game: Game): Bundle[] {
  return game.world.bundles.all.filter(({ id }) => hasFinishedQuest(game, id));
}

/** A stored pack may have removed the site of a newer built-in bundle, which then never opens. */
function hasItsYearCome({ save, world }: Game, { year, at }: Bundle): boolean {
  return year <= basketRound.read(save).number && world.sites.get(at) !== undefined;
}

export function openBundles(game: Game): Bundle[] {
  return game.world.bundles.all.filter(
    (bundle) => hasItsYearCome(game, bundle) && !hasFinishedQuest(game, bundle.id) && meets(game, bundle.when),
  );
}

/** A bundle may be looked at once it is open, and for as long as it stays filled. */
export function requireKnownBundle(game: Game, bundle: Bundle): void {
  if (!hasFinishedQuest(game, bundle.id)) requireOpenBundle(game, bundle);
}

function requireOpenBundle(game: Game, bundle: Bundle): void {
  if (!hasItsYearCome(game, bundle)) refuse("notArrived");
  requireMet(game, bundle, bundle.when);
}

/** For bundles that come round again. */
export function emptyBundles(game: Game, bundles: readonly Bundle[]): void {
  const ids = bundles.map(({ id }) => id);
  reopen(game, ids);
  offered.remove(game.save, (lot) => ids.some((id) => lot.startsWith(`${id}:`)));
}

/** A stored pack may have removed an item that a newer built-in bundle lists. */
function lotsAsked({ save, world }: Game, { id, items, asks }: Bundle): [itemId: string, count: number][] {
  const lots = Object.entries(items).filter(([itemId]) => world.items.get(itemId));
  return asks ? shuffled(derivedDice(save.seed, id, basketRound.read(save).number), lots).slice(0, asks) : lots;
}

export function itemsOffered({ save }: Game, bundle: Bundle): string[] {
  return Object.keys(bundle.items).filter((id) => offered.has(save, `${bundle.id}:${id}`));
}

export function slotsOf(game: Game, bundle: Bundle): number {
  return Math.min(bundle.any ?? Infinity, lotsAsked(game, bundle).length);
}

/** How many more of its items complete it. */
export function slotsLeft(game: Game, bundle: Bundle): number {
  return hasFinishedQuest(game, bundle.id) ? 0 : Math.max(0, slotsOf(game, bundle) - itemsOffered(game, bundle).length);
}

/** The items not offered yet; any `slotsLeft` of them will do. */
export function bundleNeeds(game: Game, bundle: Bundle): ItemNeed[] {
  const given = itemsOffered(game, bundle);
  return lotsAsked(game, bundle).flatMap(([id, need]) => (given.includes(id) ? [] : itemNeed(game, id, need)));
}

/** How many of each item the quests in hand and the open bundles still ask for, all together. */
export function itemsWanted(game: Game): Record<string, number> {
  const wanted: Record<string, number> = {};
  for (const quest of questsInHand(game)) {
    for (const [id, count] of Object.entries(quest.bring)) addTo(wanted, id, count);
  }
  for (const bundle of openBundles(game)) {
    for (const { entry, need } of bundleNeeds(game, bundle)) addTo(wanted, entry.id, need);
  }
  return wanted;
}

/** What `fillBundle` would take: whole lots only, and the cheapest when there are more than it needs. */
export function lotsAtHand(game: Game, bundle: Bundle): Record<string, number> {
  const worth = ({ entry, need }: ItemNeed): number => (entry.price ?? 0) * need;
  const lots = bundleNeeds(game, bundle)
    .filter(isMet)
    .sort((a, b) => worth(a) - worth(b));
  return Object.fromEntries(lots.slice(0, slotsLeft(game, bundle)).map(({ entry, need }) => [entry.id, need]));
}

/** A pack update can leave a bundle with no slot to fill; it then only has to be claimed. */
export function canFill(game: Game, bundle: Bundle): boolean {
  return slotsLeft(game, bundle) === 0 || Object.keys(lotsAtHand(game, bundle)).length > 0;
}

export function fillBundle(game: Game, bundle: Bundle): void {
  if (hasFinishedQuest(game, bundle.id)) refuse("alreadyFinished", { quest: bundle });
  requireOpenBundle(game, bundle);
  if (!canFill(game, bundle)) refuse("nothingForBundle", { bundle });
  requireAt(game, game.world.sites.require(bundle.at));
  takeTurn(game);

  const items = lotsAtHand(game, bundle);
  const given = Object.keys(items).map((id) => `${bundle.id}:${id}`);
  exchange(game, { give: { items } });
  offered.add(game.save, ...given);
  const left = slotsLeft(game, bundle);
  if (given.length > 0) record(game, "offered", { bundle, goods: stacks(game, items), left });
  if (left > 0) return;
  record(game, "bundleFinished", { bundle, ending: bundle.ending });
  finish(game, bundle);
}

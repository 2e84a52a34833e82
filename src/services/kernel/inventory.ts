// The one place where items and gold move.
import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Bag } from "../../content/schema/fields.ts";
import { heldItem, type Item } from "../../content/world.ts";
import { isChallenge } from "./challenge.ts";
import { onceHeld } from "./found.ts";
import { type Game, record } from "./game.ts";
import { defineIdSet } from "./id-set.ts";
import { busyMachines } from "./machine-jobs.ts";
import { withEntry } from "./maps.ts";
import { countIn } from "./parts.ts";
import { refuse } from "./refusal.ts";

export const MAX_GOLD = 999_999_999;
export const MAX_STACK = 999_999;

/** Tools that left the bag, as when an admin takes one. The kit does not replace them. */
const toolsGivenUp = defineIdSet("toolsGivenUp");

export interface Goods {
  readonly gold?: number;
  readonly items?: Bag;
}

export function countOf({ save }: Game, itemId: string): number {
  return save.inventory.get(itemId) ?? 0;
}

export function heldItems({ save, world }: Game): Item[] {
  return [...save.inventory.keys()].map((id) => heldItem(world, id));
}

export function stack({ world }: Game, itemId: string, count: number): Phrase {
  return phrase("stack", { count, item: heldItem(world, itemId) });
}

export function stacks(game: Game, bag: Bag): Phrase[] {
  return Object.entries(bag).map(([id, count]) => stack(game, id, count));
}

export function describeGoods(game: Game, { gold, items = {} }: Goods): Phrase[] {
  return [...(gold ? [phrase("gold", { gold })] : []), ...stacks(game, items)];
}

export function times(bag: Bag, factor: number): Bag {
  return Object.fromEntries(Object.entries(bag).map(([id, count]) => [id, count * factor]));
}

export function addTo(tally: Record<string, number>, itemId: string, count: number): void {
  if (count > 0) tally[itemId] = countIn(tally, itemId) + count;
}

/** Adds up counts by item. An item that comes to nothing is left out. */
export function bagOf(counts: readonly (readonly [itemId: string, count: number])[]): Record<string, number> {
  const bag: Record<string, number> = {};
  for (const [id, count] of counts) addTo(bag, id, count);
  return bag;
}

export function totalIn(bag: Bag): number {
  return Object.values(bag).reduce((total, count) => total + count, 0);
}

/** How many times over the player holds a whole bag. */
export function timesHeld(game: Game, bag: Bag): number {
  return Math.min(...Object.entries(bag).map(([id, count]) => Math.floor(countOf(game, id) / count)));
}

export function requireGoods(game: Game, { gold = 0, items = {} }: Goods): void {
  const missing = Object.entries(items)
    .filter(([id, need]) => countOf(game, id) < need)
    .map(([id, need]) => phrase("shortfall", { item: heldItem(game.world, id), need, have: countOf(game, id) }));
  if (missing.length > 0) refuse("missingItems", { missing });
  for (const [id, need] of Object.entries(items)) {
    const item = heldItem(game.world, id);
    const isLoaded = item.kind === "machine" && countOf(game, id) - busyMachines(game, id) < need;
    if (isLoaded) refuse("machineLoaded", { machine: item });
  }
  if (game.save.gold < gold) refuse("notEnoughGold", { need: gold, have: game.save.gold });
}

export function roomFor(game: Game, itemId: string): number {
  return MAX_STACK - countOf(game, itemId);
}

export function requireRoom(game: Game, itemId: string, count: number): void {
  if (roomFor(game, itemId) < count) refuse("stackFull", { item: heldItem(game.world, itemId), max: MAX_STACK });
}

/** Gives up some goods and gets others. If anything is lacking or would pass a cap, it is refused whole. */
export function exchange(game: Game, { give = {}, get = {} }: { give?: Goods; get?: Goods }): void {
  const { save } = game;
  requireGoods(game, give);
  const gold = save.gold - (give.gold ?? 0) + (get.gold ?? 0);
  if (gold > MAX_GOLD) refuse("purseFull", { max: MAX_GOLD });
  save.gold = gold;

  const changes = [...Object.entries(times(give.items ?? {}, -1)), ...Object.entries(get.items ?? {})];
  for (const [id, change] of changes) {
    requireRoom(game, id, change);
    if (change !== 0) changeStack(game, id, change);
  }
}

function changeStack(game: Game, itemId: string, change: number): void {
  const count = countOf(game, itemId) + change;
  game.save.inventory = withEntry(game.save.inventory, itemId, count > 0 ? count : undefined);
  if (count === 0) noteRanOut(game, itemId);
}

function noteRanOut(game: Game, itemId: string): void {
  onceHeld.add(game.save, itemId);
  if (isTool(game, itemId)) toolsGivenUp.add(game.save, itemId);
}

function isTool({ world }: Game, itemId: string): boolean {
  return world.items.get(itemId)?.kind === "tool";
}

/** A tool that joined the world's kit after this campaign began is handed over when it is first needed. */
export function requireTool(game: Game, toolId: string | undefined): void {
  if (!toolId || countOf(game, toolId) > 0) return;
  const { save, world } = game;
  const tool = heldItem(world, toolId);
  const isOwed = isTool(game, toolId) && countIn(world.kit.items, toolId) > 0;
  if (!isOwed || toolsGivenUp.has(save, toolId)) refuse(isChallenge(save) ? "noToolInRun" : "noTool", { tool });
  receive(game, toolId, 1);
  record(game, "kitTool", { tool });
}

/** For a windfall, which must never block what brought it: takes as many as fit, and returns that number. */
export function receive(game: Game, itemId: string, count: number): number {
  const fitting = Math.min(count, roomFor(game, itemId));
  if (fitting > 0) changeStack(game, itemId, fitting);
  return fitting;
}

/** As `receive`, for gold. */
export function receiveGold({ save }: Game, gold: number): number {
  const fitting = Math.min(gold, MAX_GOLD - save.gold);
  save.gold += fitting;
  return fitting;
}

// The notice board: a few requests a day, drawn from the save's seed among what this player can get.
import { z } from "zod";
import type { Item, Quest, Villager } from "../../content/world.ts";
import { type FindSkill, isOnOffer, spotsAt } from "../finds/finds.ts";
import { countDeed } from "../kernel/deeds.ts";
import { befriend } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf, exchange, stack } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { between, derivedDice, pick, shuffled } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requirePlace } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { earnedGoods } from "../shop/earned-goods.ts";
import { listedPrice } from "../shop/prices.ts";
import { openBundles } from "./bundles.ts";
import { questStatus } from "./quests.ts";

const FEWEST = 3;
const MOST = 8;
/** Dear things are asked for in small numbers, so that the board never outweighs a day's work. */
const MOST_WORTH = 400;
const FRIENDSHIP_POINTS = 25;

export interface BoardRequest {
  readonly item: Item;
  readonly count: number;
  readonly gold: number;
  readonly villager: Villager | undefined;
  readonly filled: boolean;
}

const pinned = definePart("board", z.object({ day: z.int(), items: z.array(z.string()) }), { day: 0, items: [] });

function findable(game: Game, skill: FindSkill): Item[] {
  const { regions, places } = game.world;
  const kind = skill === "pesca" ? "beach" : "cave";
  const sites = skill === "coleta" ? regions.all : places.all.filter((place) => place.kind === kind);
  return sites
    .flatMap((site) => spotsAt(game, skill, site))
    .filter((spot) => !spot.when.hours && isOnOffer(game, spot) && (!spot.tool || countOf(game, spot.tool) > 0))
    .map(({ item }) => item);
}

function requestFor(game: Game, item: Item): BoardRequest {
  const dice = derivedDice(game.save.seed, `board ${item.id}`, game.save.day);
  const count = Math.min(between(dice, FEWEST, MOST), Math.ceil(MOST_WORTH / (item.price ?? 1)));
  const worth = count * (listedPrice(game, item) ?? 0);
  return {
    item,
    count,
    gold: Math.ceil((worth * (100 + (game.world.board?.premium ?? 0))) / 100),
    villager: pick(dice, game.world.villagers.all),
    filled: doneToday(game, "board", item.id) > 0,
  };
}

/** A crop cannot be had on the day, so only one that is in the bag already is asked for. */
function harvested(game: Game): Item[] {
  return game.world.crops.all
    .filter(({ id }) => countOf(game, id) > 0)
    .map(({ id }) => game.world.items.require(id))
    .filter((item) => countOf(game, item.id) >= requestFor(game, item).count);
}

function draw(game: Game, wanted: number): string[] {
  const dice = derivedDice(game.save.seed, "board", game.save.day);
  const drawn: string[] = [];
  for (const line of shuffled(dice, ["coleta", "pesca", "mineracao", "cultivo"] as const)) {
    if (drawn.length === wanted) break;
    const pool = (line === "cultivo" ? harvested(game) : findable(game, line)).map(({ id }) => id);
    const candidates = pool.filter((each) => earnedGoods(game.world).has(each) && !drawn.includes(each));
    const id = pick(dice, candidates);
    if (id) drawn.push(id);
  }
  return drawn;
}

export function isBoardUp({ save, world }: Game): boolean {
  return world.board !== undefined && save.day >= world.board.day;
}

/** Changes nothing. Until `readBoard`, the requests follow what the player can get. */
export function boardRequests(game: Game): BoardRequest[] {
  const { save, world } = game;
  if (!world.board || !isBoardUp(game)) return [];
  const { day, items } = pinned.read(save);
  const ids = day === save.day ? items.filter((id) => earnedGoods(world).has(id)) : draw(game, world.board.requests);
  return ids.map((id) => requestFor(game, world.items.require(id)));
}

/** Fixes the day's requests, so that a level gained while working on one cannot swap it for another. */
export function readBoard(game: Game): BoardRequest[] {
  const { save } = game;
  const requests = boardRequests(game);
  if (requests.length > 0 && pinned.read(save).day !== save.day) {
    pinned.write(save, { day: save.day, items: requests.map(({ item }) => item.id) });
  }
  return requests;
}

export function canDeliver(game: Game, { item, count, filled }: BoardRequest): boolean {
  return !filled && countOf(game, item.id) >= count;
}

export function deliver(game: Game, item: Item): void {
  const { count, gold, villager } =
    readBoard(game).find((request) => request.item.id === item.id && !request.filled) ?? refuse("noRequest", { item });
  exchange(game, { give: { items: { [item.id]: count } }, get: { gold } });
  requirePlace(game, "shop");
  takeTurn(game);
  countToday(game, "board", item.id);
  countDeed(game, "requests");
  record(game, "delivered", { goods: stack(game, item.id, count), gold });
  if (villager) befriend(game, villager, FRIENDSHIP_POINTS);
}

export function announceBoard(game: Game): void {
  if (game.world.board?.day === game.save.day) record(game, "boardUp");
}

export function knowsOfQuests(game: Game): boolean {
  const isRevealed = (quest: Quest): boolean => questStatus(game, quest).state !== "locked";
  return isBoardUp(game) || game.world.quests.all.some(isRevealed) || openBundles(game).length > 0;
}

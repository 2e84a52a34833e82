// The pedlar stops at the farm's gate every few days. The cart is derived from the save's seed and the day.
import type { Text } from "../../content/language.ts";
import type { Item, World } from "../../content/world.ts";
import { mostWanted, requireWanted } from "../home/decoration.ts";
import { dayOfArrival } from "../kernel/arrivals.ts";
import { meets } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, stack } from "../kernel/inventory.ts";
import { derivedDice, shuffled } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requireFarm } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { countPurchase } from "../together/earnings.ts";

/** So that no piece of decoration is long in coming, and none crowds out the goods. */
const PIECES_A_CART = 2;

type Pedlar = NonNullable<World["pedlar"]>;

export interface CartWare {
  readonly item: Item;
  readonly price: number;
  readonly left: number;
}

export interface PedlarsRound {
  readonly pedlar: Pedlar;
  /** 0 while the cart is at the gate. */
  readonly daysAway: number;
  readonly line: Text | undefined;
}

/** Undefined until the first visit. */
export function pedlarsRound(game: Game): PedlarsRound | undefined {
  const { pedlar } = game.world;
  const firstDay = dayOfArrival(game, "pedlar");
  if (!pedlar || firstDay === undefined) return undefined;
  const elapsed = game.save.day - firstDay;
  const visit = Math.ceil(elapsed / pedlar.every);
  return { pedlar, daysAway: visit * pedlar.every - elapsed, line: pedlar.lines[visit % pedlar.lines.length] };
}

export function requirePedlarsRound(game: Game): PedlarsRound {
  return pedlarsRound(game) ?? refuse("notArrived");
}

export function cart(game: Game): CartWare[] {
  const { save, world } = game;
  const round = pedlarsRound(game);
  if (round?.daysAway !== 0) return [];
  const { stock, brings } = round.pedlar;
  const wares = shuffled(derivedDice(save.seed, "pedlar", save.day), Object.entries(stock)).flatMap(([id, line]) => {
    const item = world.items.get(id);
    if (!item || !meets(game, line.when)) return [];
    const bought = doneToday(game, "pedlar", id);
    const left = Math.max(0, Math.min(line.limit - bought, mostWanted(game, item)));
    // What was bought today keeps its place, or buying would bring out another ware.
    return left + bought > 0 ? [{ item, price: line.price, left }] : [];
  });
  const pieces = wares.filter(({ item }) => item.spot).slice(0, PIECES_A_CART);
  return [...pieces, ...wares.filter(({ item }) => !item.spot)].slice(0, brings);
}

export function requireOnCart(game: Game, item: Item): CartWare {
  return cart(game).find((ware) => ware.item.id === item.id) ?? refuse("notOnCart", { item });
}

export function buyFromPedlar(game: Game, item: Item, count: number): void {
  const { price, left } = requireOnCart(game, item);
  requireWanted(game, item);
  if (left < count) refuse("cartShort", { item, left });
  requireFarm(game);
  exchange(game, { give: { gold: price * count }, get: { items: { [item.id]: count } } });
  // Else reselling it at the shop would turn any gold into a ranking's earnings.
  if (item.price !== undefined) countPurchase(game, price * count);
  countToday(game, "pedlar", item.id, count);
  takeTurn(game);
  record(game, "boughtFromPedlar", { goods: stack(game, item.id, count), gold: price * count });
}

/** The first visit has news of its own. */
export function announcePedlar(game: Game): void {
  const round = pedlarsRound(game);
  if (round?.daysAway !== 0 || dayOfArrival(game, "pedlar") === game.save.day) return;
  record(game, "pedlarHere", { name: round.pedlar.name });
}

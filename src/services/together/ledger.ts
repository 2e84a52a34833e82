// A campaign's books. It may pass on only what it has really earned, so a starting kit or a prize never leaves it.
import { z } from "zod";
import type { Bag } from "../../content/schema/fields.ts";
import { addTo, exchange, type Goods } from "../farm/inventory.ts";
import { doneToday, isAnythingCountedToday } from "../farm/today.ts";
import type { Game } from "../game.ts";
import { definePart } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { basePrice, fairValue, shopLines, sumOver } from "./worth.ts";

const ledger = definePart(
  "ledger",
  z.object({
    /** Gold paid to shops, up to last night. */
    spent: z.number(),
    /** Gold received from players, less what went to them. */
    balance: z.number(),
    /** Every item that came from a player. */
    received: z.record(z.string(), z.int()),
    /** Gold that came from players beyond the fair value of what they got for it. */
    surplus: z.number(),
  }),
  { spent: 0, balance: 0, received: {}, surplus: 0 },
);

function spentToday(game: Game): number {
  if (!isAnythingCountedToday(game)) return 0;
  return shopLines(game.world).reduce(
    (total, { shopId, itemId, price }) => total + price * doneToday(game, shopId, itemId),
    0,
  );
}

/** Before the night clears the day's purchases. */
export function closeDaysBooks(game: Game): void {
  const [books, spent] = [ledger.read(game.save), spentToday(game)];
  if (spent > 0) ledger.write(game.save, { ...books, spent: books.spent + spent });
}

function fairValueOf({ world }: Game, items: Bag = {}): number {
  return sumOver(items, (id) => fairValue(world, id));
}

/** Sales less purchases. Were it sales alone, buying and selling back would turn any gold into earnings. */
export function shopProfit(game: Game): number {
  return game.save.earned - ledger.read(game.save).spent - spentToday(game);
}

/** How much may still go to other players. */
export function tradeCredit(game: Game): number {
  const kit = fairValueOf(game, game.world.kit.items);
  return Math.max(0, shopProfit(game) - kit + ledger.read(game.save).balance);
}

/** The part of the goods handed over that nothing pays for. What comes back counts at what the shop would pay. */
export function unpaidValue(game: Game, give: Goods, get: Goods): number {
  const paid = (get.gold ?? 0) + sumOver(get.items ?? {}, (id) => basePrice(game.world, id));
  return Math.max(0, fairValueOf(game, give.items) - paid);
}

export function addCredit({ save }: Game, amount: number): void {
  const books = ledger.read(save);
  if (amount !== 0) ledger.write(save, { ...books, balance: books.balance + amount });
}

export function useCredit(game: Game, need: number): void {
  const have = tradeCredit(game);
  if (need > have) refuse("notEarned", { need, have });
  addCredit(game, -need);
}

/** Books what came from another player in return for `given`, which has left already. */
export function bookReceipt(game: Game, given: Goods, { gold = 0, items = {} }: Goods): void {
  ledger.edit(game.save, (books) => {
    books.balance += gold;
    books.surplus += Math.max(0, gold - fairValueOf(game, given.items));
    for (const [id, count] of Object.entries(items)) addTo(books.received, id, count);
  });
}

/** One side of a deal with another player. */
export function deal(game: Game, give: Goods, get: Goods): void {
  exchange(game, { give, get });
  useCredit(game, (give.gold ?? 0) + unpaidValue(game, give, get));
  bookReceipt(game, give, get);
}

export function helpReceived({ save }: Game): Required<Goods> {
  const { received, surplus } = ledger.read(save);
  return { items: received, gold: surplus };
}

import type { Bag } from "../../content/schema/fields.ts";
import { type Game, record } from "./game.ts";
import { bagOf, describeGoods, exchange, type Goods, receive } from "./inventory.ts";

function tell(game: Game, received: Goods): void {
  const goods = describeGoods(game, received);
  if (goods.length > 0) record(game, "rewarded", { goods });
}

/** For what was worked for: at a cap it is refused whole, and can be claimed later. */
export function payReward(game: Game, reward: Goods): void {
  exchange(game, { get: reward });
  tell(game, reward);
}

/** For what comes unasked, and must never block a chat or a sleep. */
export function giveWindfall(game: Game, bag: Bag): void {
  const items = bagOf(Object.entries(bag).map(([id, count]) => [id, receive(game, id, count)]));
  tell(game, { items });
}

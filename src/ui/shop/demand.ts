import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { DAYS_PER_WEEK, daysLeftInWeek, goodsInDemand, isInDemand } from "../../services/shop/demand.ts";
import { listedPrice, salePrice } from "../../services/shop/prices.ts";
import { compact, type Optional } from "../screen.ts";

/** This week's goods in demand, and the next's. */
export function demandLines(game: Game): Param[] {
  const { day } = game.save;
  const now = goodsInDemand(game);
  const next = goodsInDemand(game, day + DAYS_PER_WEEK);
  const percent = game.world.prices.demand;
  return compact([
    now.length > 0 && md`-# ${phrase("demand.now", { percent, goods: now })}`,
    next.length > 0 && md`-# ${phrase("demand.next", { percent, goods: next, days: daysLeftInWeek(day) })}`,
  ]);
}

/** Why a price is not the usual one. */
export function priceNote(game: Game, item: Item): Optional<Param> {
  if (salePrice(game, item) !== listedPrice(game, item)) return phrase("demand.glutted");
  return isInDemand(game, item) && phrase("demand.wanted");
}

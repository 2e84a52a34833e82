import { isDeepStrictEqual } from "node:util";
import type { Item } from "../../content/world.ts";
import { type Game, requireGame } from "../../services/kernel/game.ts";
import { Refusal } from "../../services/kernel/refusal.ts";
import { fillOrder, type Order } from "../../services/together/market.ts";
import { marketWorlds } from "../../services/together/one-market.ts";
import { cheapestListings, type ListingRow, listedItems, lowestPrices, type Market } from "../../store/listings.ts";
import type { Caller } from "../caller.ts";
import type { Play } from "../play.ts";

export type { ListingRow };

const OFFERS_SHOWN = 10;

/** The index keeps each world's listings apart, so a shared market is one bounded read for each. */
async function inEachWorld<Row>(game: Game, read: (market: Market) => Promise<Iterable<Row>>): Promise<Row[]> {
  const { guildId, userId: buyerId } = game.account;
  const found = await Promise.all(marketWorlds(game).map((world) => read({ guildId, world, buyerId })));
  return found.flatMap((rows) => [...rows]);
}

/** The id of every item that is listed, even if only by the player or somebody barred. */
export async function waresOf(play: Play, game: Game): Promise<string[]> {
  return [...new Set(await inEachWorld(game, (market) => listedItems(play.database, market)))].sort();
}

/** The lowest price at which others sell each of these items. */
export async function pricesOf(play: Play, game: Game, items: readonly string[]): Promise<Map<string, number>> {
  const prices = await inEachWorld(game, (market) => lowestPrices(play.database, market, items));
  // The last entry for an item wins.
  return new Map(prices.sort(([, a], [, b]) => b - a));
}

/** Other players' listings of an item, the cheapest first. */
export async function offersOf(play: Play, game: Game, item: Item): Promise<ListingRow[]> {
  const wanted = { item: item.id, limit: OFFERS_SHOWN };
  const offers = await inEachWorld(game, (market) => cheapestListings(play.database, market, wanted));
  return offers.sort((a, b) => a.unitPrice - b.unitPrice).slice(0, OFFERS_SHOWN);
}

/** The cheapest offers that add up to `count`. */
function justEnough(offers: readonly ListingRow[], count: number): ListingRow[] {
  let total = 0;
  return offers.filter((offer) => {
    const isNeeded = total < count;
    total += offer.count;
    return isNeeded;
  });
}

/**
 * Buys at once, and returns the buyer's game. If others got to the cheapest listings first, it goes on to the next
 * ones within the price, and gives up only when the offers that fell short are still the offers.
 */
export async function buyAtOnce(caller: Caller, game: Game, order: Order): Promise<Game> {
  const withinPrice = async (): Promise<ListingRow[]> =>
    (await offersOf(caller.bot.play, game, order.item)).filter(({ unitPrice }) => unitPrice <= order.topPrice);
  let offers = justEnough(await withinPrice(), order.count);
  for (;;) {
    try {
      return await caller.together([...new Set(offers.map(({ userId }) => userId))], (mine, ...sellers) => {
        const buyer = requireGame(mine);
        fillOrder(buyer, order, offers, sellers);
        return buyer;
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason.key !== "refusal.noSuchOffer") throw error;
      const tried = offers;
      offers = await withinPrice();
      if (isDeepStrictEqual(offers, tried)) throw error;
    }
  }
}

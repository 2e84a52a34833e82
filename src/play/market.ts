import type { Item } from "../content/world.ts";
import type { Game } from "../services/game.ts";
import { cheapestListings, type ListingRow, lowestPrices, type Market } from "../store/listings.ts";
import type { Play } from "./play.ts";
import { RecentReads } from "./recent-reads.ts";

export type { ListingRow };

const OFFERS_SHOWN = 10;
const KINDS_READ_ANEW = 30;

const overviews = new RecentReads<ReadonlyMap<string, number | undefined>>((prices) => prices.size > KINDS_READ_ANEW);

const marketOf = ({ account, save }: Game): Market => ({ guildId: account.guildId, world: save.world });

/** The lowest price of each item on sale. In a busy market it may be some seconds old. */
export async function marketPrices(play: Play, game: Game): Promise<ReadonlyMap<string, number>> {
  const market = marketOf(game);
  const prices = await overviews.get(play, `${market.guildId}:${market.world}`, () =>
    lowestPrices(play.database, market),
  );
  return new Map([...prices].filter((line): line is [string, number] => line[1] !== undefined));
}

/** Other players' listings of an item as they are now, the cheapest first. */
export function offersOf(play: Play, game: Game, item: Item): Promise<ListingRow[]> {
  const wanted = { item: item.id, buyerId: game.account.userId, limit: OFFERS_SHOWN };
  return cheapestListings(play.database, marketOf(game), wanted);
}

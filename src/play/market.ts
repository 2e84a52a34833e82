import type { Item } from "../content/world.ts";
import type { Game } from "../services/game.ts";
import { cheapestListings, type ListingRow, listedItems, lowestPrices, type Market } from "../store/listings.ts";
import type { Play } from "./play.ts";

export type { ListingRow };

const OFFERS_SHOWN = 10;

const marketOf = ({ account, save }: Game): Market => ({ guildId: account.guildId, world: save.world });

/** The id of every item that is listed, even if only by somebody who is barred. */
export function waresOf(play: Play, game: Game): Promise<string[]> {
  return listedItems(play.database, marketOf(game));
}

/** The lowest price of each of these items that is on sale. */
export function pricesOf(play: Play, game: Game, items: readonly string[]): Promise<Map<string, number>> {
  return lowestPrices(play.database, marketOf(game), items);
}

/** Other players' listings of an item, the cheapest first. */
export function offersOf(play: Play, game: Game, item: Item): Promise<ListingRow[]> {
  const wanted = { item: item.id, buyerId: game.account.userId, limit: OFFERS_SHOWN };
  return cheapestListings(play.database, marketOf(game), wanted);
}

// A run is played in a built-in world, cut down to what seven days have room for, with the week's twist on top.
import { builtInWorlds } from "../built-in.ts";
import { memoized } from "../memo.ts";
import type { Condition } from "../schema/fields.ts";
import type { WorldData } from "../schema/world.ts";
import type { ItemKind } from "../vocabulary.ts";
import { indexWorld, type World } from "../world.ts";
import type { Twist } from "./twists.ts";

/** How many times as fast skills grow, so that each day opens something. */
export const SKILL_PACE = 3;

/** The upgrade that carries a twist's perks. */
export const TWIST_UPGRADE = "desafio";

/** Later stock, like that which must be earned, has goods that a twist's prices would pay for buying and selling back. */
const LAST_DAY_OF_NEW_STOCK = 4;

function mapValues<Key extends string, From, To>(
  entries: Readonly<Record<Key, From>>,
  change: (entry: From, id: string) => To,
): Record<Key, To> {
  const changed = Object.entries<From>(entries).map(([id, entry]) => [id, change(entry, id)]);
  return Object.fromEntries(changed);
}

function fromTheFirstDay<Entry extends { when: Condition }>(entry: Entry): Entry {
  const { day: _, ...when } = entry.when;
  return { ...entry, when };
}

function comesEarly({ day = 1, ...others }: Condition): boolean {
  return day <= LAST_DAY_OF_NEW_STOCK && Object.keys(others).length === 0;
}

function shortenedPlace(place: WorldData["places"][string]): WorldData["places"][string] {
  const stock = Object.entries(place.stock).filter(([, { when }]) => comesEarly(when));
  // One legend is worth a week of work, and would leave the board to whoever knew of it.
  return { ...place, stock: Object.fromEntries(stock), legends: {} };
}

function shortened(data: WorldData): WorldData {
  const places = Object.entries(data.places).filter(([, place]) => !place.game);
  return {
    ...data,
    skills: mapValues(data.skills, ({ levels }) => ({
      levels: levels.map((points) => Math.ceil(points / SKILL_PACE)),
    })),
    upgrades: mapValues(data.upgrades, fromTheFirstDay),
    recipes: mapValues(data.recipes, fromTheFirstDay),
    places: Object.fromEntries(places.map(([id, place]) => [id, shortenedPlace(place)])),
    prices: { ...data.prices, demand: 0 },
    board: undefined,
    pedlar: undefined,
    pets: {},
  };
}

function twisted(data: WorldData, twist: Twist): WorldData {
  const { name, emoji, description, perks, weather, pays, crafts, growth } = twist;
  const quickened = (days: number): number => Math.ceil(days / growth);
  const timesPaid = (id: string, kind: ItemKind): number => (pays[kind] ?? 1) * (id in data.recipes ? crafts : 1);
  return {
    ...data,
    kit: { ...data.kit, ...twist.kit },
    climate: weather ? mapValues(data.climate, () => ({ [weather]: 1 })) : data.climate,
    appetite: twist.appetite ?? data.appetite,
    prices: { ...data.prices, ...twist.prices },
    items: mapValues(data.items, (item, id) => ({
      ...item,
      price: item.price && item.price * timesPaid(id, item.kind),
    })),
    crops: mapValues(data.crops, (crop) => ({
      ...crop,
      price: crop.price * (pays.crop ?? 1),
      days: quickened(crop.days),
      regrow: crop.regrow && quickened(crop.regrow),
    })),
    upgrades: { ...data.upgrades, [TWIST_UPGRADE]: { name, emoji, description, perks, gold: 1, items: {}, when: {} } },
  };
}

/** A server's packs never change it, so everybody plays the same game all week. */
export const worldOfTwist = memoized((twist: Twist): World => {
  const { data } = builtInWorlds().require(twist.world);
  return indexWorld(twisted(shortened(data), twist));
});

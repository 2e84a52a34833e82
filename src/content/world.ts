import { inBothLanguages, type Named } from "./language.ts";
import { Lookup } from "./lookup.ts";
import { memoized } from "./memo.ts";
import { SECTIONS, type Section } from "./packs/sections.ts";
import type { WorldData } from "./schema/world.ts";

/** Recipes borrow the name of what they make. */
type NamedSection = Exclude<Section, "recipes">;
type EntryOf<Name extends NamedSection> = Readonly<WorldData[Name][string] & { id: string }>;

export type Item = EntryOf<"items">;
export type Crop = EntryOf<"crops">;
export type Region = EntryOf<"regions">;
export type Place = EntryOf<"places">;
export type Monster = EntryOf<"monsters">;
export type Encounter = EntryOf<"encounters">;
export type Villager = EntryOf<"villagers">;
export type Upgrade = EntryOf<"upgrades">;
export type Animal = EntryOf<"animals">;
export type Profession = EntryOf<"professions">;
export type Quest = EntryOf<"quests">;
export type Bundle = EntryOf<"bundles">;
export type BasketYear = EntryOf<"basketYears">;
export type Tree = EntryOf<"trees">;
export type Festival = EntryOf<"festivals">;
export type Achievement = EntryOf<"achievements">;
export type Find = Region["finds"][string];
/** Anywhere that a player can stand: outdoors in a region, or in one of its places. */
export type Site = Region | Place;
/** Named after what it makes. */
export type Recipe = Readonly<WorldData["recipes"][string] & Pick<Item, "id" | "name" | "emoji" | "sprite">>;

export type Indexed = { readonly [Name in NamedSection]: Lookup<EntryOf<Name>> };

/** What earlier versions of a world had and this one lacks, kept so that no player loses it. */
export type Retired = Partial<Pick<WorldData, Section>>;

/** A validated pack, indexed for play. Shared by every save in it, and never changed. */
export interface World extends Indexed, Readonly<Omit<WorldData, NamedSection | "recipes">> {
  readonly recipes: Lookup<Recipe>;
  readonly sites: Lookup<Site>;
  /** What it was indexed from, for comparing one version with the next. */
  readonly data: WorldData;
  readonly retired: Retired;
  /** The other built-in world's goods. Like retired items, they are in `items` by id and by name, and not on offer. */
  readonly fromAfar: WorldData["items"];
  /** For a server's pack, the id of the built-in world that it extends. */
  readonly base?: string | undefined;
}

const SEED_PREFIX = "semente-";
/** The shop buys seeds back at this share of its price. */
const SEED_RESALE = 0.25;

export function seedIdOf(cropId: string): string {
  return SEED_PREFIX + cropId;
}

export function cropOfSeed(world: World, seedId: string): Crop | undefined {
  return seedId.startsWith(SEED_PREFIX) ? world.crops.get(seedId.slice(SEED_PREFIX.length)) : undefined;
}

export function isPlace(site: Site): site is Place {
  return "kind" in site;
}

/** Every item of a world: those it lists, and each crop with its seed. */
export function allItems(data: Pick<WorldData, "items" | "crops" | "seedName">): WorldData["items"] {
  const items = { ...data.items };
  for (const [id, crop] of Object.entries(data.crops)) {
    const { name, seedName, description, emoji, sprite, price, seedPrice, energy } = crop;
    items[id] = { kind: "crop", name, description, emoji, sprite, price, energy };
    items[seedIdOf(id)] = {
      kind: "seed",
      name: seedName ?? inBothLanguages((language) => data.seedName[language].replace("{crop}", () => name[language])),
      emoji: "🌱",
      sprite: sprite && `packet with ${sprite}`,
      price: Math.floor(seedPrice * SEED_RESALE) || undefined,
    };
  }
  return items;
}

export function indexWorld(data: WorldData, retired: Retired = {}, afar: WorldData["items"] = {}): World {
  const retiredItems = allItems({ items: retired.items ?? {}, crops: retired.crops ?? {}, seedName: data.seedName });
  const ownItems = allItems(data);
  const isForeign = (id: string): boolean => !Object.hasOwn(ownItems, id) && !Object.hasOwn(retiredItems, id);
  const fromAfar = Object.fromEntries(Object.entries(afar).filter(([id]) => isForeign(id)));
  const items = Lookup.of(ownItems, { ...fromAfar, ...retiredItems });
  const plain = SECTIONS.filter((section) => section !== "items" && section !== "recipes");
  const indexed = Object.fromEntries(
    plain.map((section) => [section, Lookup.of<Named>(data[section], retired[section])]),
  ) as unknown as Omit<Indexed, "items">;
  const named = (recipes: WorldData["recipes"] = {}): Recipe[] =>
    Object.entries(recipes).map(([id, recipe]): Recipe => {
      const { name, emoji, sprite } = items.require(id);
      return { ...recipe, id, name, emoji, sprite };
    });
  return {
    ...data,
    ...indexed,
    data,
    retired,
    fromAfar,
    items,
    sites: new Lookup<Site>([...indexed.regions.all, ...indexed.places.all]),
    recipes: new Lookup(named(data.recipes), named(retired.recipes)),
  };
}

export function isFromAfar({ fromAfar }: World, itemId: string): boolean {
  return Object.hasOwn(fromAfar, itemId);
}

/** An item that a save holds. One that the world no longer knows is kept, and shown by its id. */
export function heldItem(world: World, id: string): Item {
  return world.items.get(id) ?? { id, kind: "trophy", name: { pt: id, en: id }, emoji: "📦" };
}

export const perWorld: <Derived>(derive: (world: World) => Derived) => (world: World) => Derived = memoized;

// The ids that rules and packs both rely on. They are Portuguese because players type and export them.

export const SEASONS = ["primavera", "verao", "outono", "inverno"] as const;
export type Season = (typeof SEASONS)[number];
export const DAYS_PER_SEASON = 28;
export const NIGHTFALL_HOUR = 19;

export const SKILLS = ["coleta", "cultivo", "pesca", "mineracao", "combate"] as const;
export type Skill = (typeof SKILLS)[number];

export const WEATHERS = ["sol", "nublado", "chuva", "tempestade", "geada"] as const;
export type Weather = (typeof WEATHERS)[number];

export const PLACE_KINDS = ["cabin", "shop", "beach", "cave", "house"] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** How a building looks from the square. */
export const FACADES = ["house", "shop", "smithy", "inn", "school", "tavern", "arcade", "arena"] as const;
export type Facade = (typeof FACADES)[number];

export const TERRAINS = ["farm", "village", "forest", "meadow", "marsh", "mountain", "canyon"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** In the order that the inventory groups them. */
export const ITEM_KINDS = [
  "crop",
  "forage",
  "fish",
  "ore",
  "animal",
  "artisan",
  "food",
  "seed",
  "material",
  "loot",
  "artefact",
  "supply",
  "machine",
  "clothing",
  "decoration",
  "trophy",
  "tool",
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const CLOTHING_SLOTS = ["hat", "shirt", "boots"] as const;
export type ClothingSlot = (typeof CLOTHING_SLOTS)[number];

export const BUILDINGS = ["cabin", "coop", "barn", "avenue"] as const;
export type Building = (typeof BUILDINGS)[number];

/** Bonuses from upgrades, professions and clothing. Those of the same name add up. */
export const PERKS = [
  // Energy saved on each action.
  "ease-coleta",
  "ease-cultivo",
  "ease-pesca",
  "ease-mineracao",
  // Percentage points added to the chance of one more; each whole 100 is a sure one.
  "yield-coleta",
  "yield-cultivo",
  "yield-pesca",
  "yield-mineracao",
  "yield-combate",
  // Percent added to what the shop pays for that kind of item.
  "price-crop",
  "price-forage",
  "price-fish",
  "price-ore",
  "price-loot",
  "price-animal",
  "price-artisan",
  // Percent added to the chance of rare finds, and to the energy of good food.
  "luck",
  "meals",
  // Added to the energy that food can restore in a day.
  "appetite",
  // Added to the player's attack; taken off a monster's damage.
  "attack",
  "defence",
  // Room: more plots, benches in the greenhouse, and animals in each building.
  "plots",
  "benches",
  "coop",
  "barn",
] as const;
export type Perk = (typeof PERKS)[number];

export const SIDE_GAMES = ["aventura", "arena", "fliperama"] as const;
export type SideGame = (typeof SIDE_GAMES)[number];

/** For this long after a screen is drawn, a tap that would cost something is taken for a slip of the thumb. */
export const SLIP_MS = 700;

export const FARM = "fazenda";
export const CABIN = "cabana";
/** What admins name to give or take gold; no item may have this id. */
export const GOLD_ID = "ouro";

export const TOOLS = { hoe: "enxada", rod: "vara", pickaxe: "picareta", sword: "espada" } as const;

// A scene is plain JSON, so it is its own cache key. Its words arrive translated, and what stands in it is a sprite or an emoji.
import type { PlaceKind, Season, Terrain, Weather } from "../content/vocabulary.ts";

export interface Sky {
  season: Season;
  weather: Weather;
  /** A whole hour from 6 to 26. */
  hour: number;
}

export interface Hud {
  /** As in "Primavera, dia 12". */
  date: string;
  /** From 0 to 100. It and the gold are left out of a picture that other players may see. */
  energy?: number;
  gold?: string;
}

export interface Worn {
  emoji: string;
  /** As in "#3f7fd0"; without it, the emoji's main colour. */
  colour?: string;
}

export interface Farmer {
  hat?: Worn;
  shirt?: Worn;
  boots?: Worn;
}

export type Backdrop = Terrain | PlaceKind;

export interface Plot {
  sprite: string;
  growth: 0 | 1 | 2 | 3;
  watered: boolean;
  fertilised: boolean;
}

export interface FarmScene {
  kind: "farm";
  sky: Sky;
  hud: Hud;
  caption: string;
  farmer: Farmer;
  /** From 12 to 48; null is a free plot. */
  plots: (Plot | null)[];
  /** From 0 to 2. */
  cabin: number;
  /** 0 is none; then 1 or 2. */
  coop: number;
  /** 0 is none; then 1 or 2. */
  barn: number;
  animals: string[];
  machines: string[];
  sprinklers: number;
  /** What surrounds the farm. */
  terrain: Terrain;
}

export interface SiteScene {
  kind: "site";
  sky: Sky;
  hud: Hud;
  caption: string;
  farmer: Farmer;
  backdrop: Backdrop;
  people: string[];
  /** Finds, stock, monsters or buildings: up to 8. */
  things: string[];
  floor?: number;
}

export interface MapRegion {
  name: string;
  emoji: string;
  terrain: Terrain;
  here: boolean;
  locked?: boolean;
  places: { sprite: string; here: boolean }[];
}

export interface MapScene {
  kind: "map";
  sky: Sky;
  title: string;
  farmer: Farmer;
  /** From 2 to 12. */
  regions: MapRegion[];
}

export interface Fighter {
  name: string;
  figure: string | Farmer;
  life: number;
  maxLife: number;
  big?: boolean;
  /** Shown over the head, such as a warning of a heavy blow. */
  badge?: string;
  /** A trainer who stands behind a creature. */
  companion?: string;
}

export interface DuelScene {
  kind: "duel";
  backdrop: Backdrop;
  caption: string;
  left: Fighter;
  right: Fighter;
}

export interface MorningScene {
  kind: "morning";
  sky: Sky;
  hud: Hud;
  caption: string;
  farmer: Farmer;
  /** The farmer passed out instead of going to bed. */
  forced: boolean;
  harvest: { sprite: string; count: number }[];
}

export interface GridScene {
  kind: "grid";
  title: string;
  /** Up to 8 rows of 16: "." grass, "," path, "#" tree, "o" rock, "~" water. */
  tiles: string[];
  marks: { x: number; y: number; sprite: string; label?: string; dim?: boolean }[];
}

/** One frame of an arcade game. Its own units are fitted into the picture. */
export interface FrameScene {
  kind: "frame";
  width: number;
  height: number;
  left: string;
  right: string;
  hearts: number;
  /** From 0 to 1. */
  bar: number;
  /** Placed by their centre. */
  sprites: { emoji: string; x: number; y: number; size: number; dim?: boolean }[];
  /** Placed by their top left corner. */
  boxes: { x: number; y: number; width: number; height: number; colour: string }[];
}

export type Scene = FarmScene | SiteScene | MapScene | DuelScene | MorningScene | GridScene | FrameScene;

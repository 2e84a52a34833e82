// A scene is plain JSON, so it is its own cache key. Its words arrive translated, and what stands in it is a sprite or an emoji.

import type { LandmarkId } from "../content/landmarks.ts";
import type { Look, Mood, TreeForm } from "../content/looks.ts";
import type { Spot } from "../content/spots.ts";
import type { TreeStage } from "../content/story.ts";
import type { Facade, PlaceKind, Season, Terrain, Weather } from "../content/vocabulary.ts";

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

/** What is shown along the top and the bottom of a place. */
export interface Panels {
  sky: Sky;
  hud: Hud;
  caption: string;
}

export interface Worn {
  emoji: string;
  /** As in "#3f7fd0"; without it, the emoji's main colour. */
  colour?: string;
}

/** A look, or the emoji of somebody who has none. */
export type Person = Look | string;

export interface Farmer {
  /** Where they differ from `FARMER_LOOK`. What is worn goes over it. */
  look?: Partial<Look>;
  hat?: Worn;
  shirt?: Worn;
  boots?: Worn;
}

/** What a server's work parties have put up. */
export interface BuiltLandmark {
  id: LandmarkId;
  /** From 1 on without end. */
  level: number;
}

export interface Town {
  /** Up to 8. */
  buildings: { facade: Facade; sign: string }[];
  /** On the hill: up to 8. */
  landmarks?: BuiltLandmark[];
}

export interface Village extends Town {
  tree: TreeStage;
}

/** The sprite that stands at each spot. */
export type Decoration = Partial<Record<Spot, string>>;

export interface Setting {
  /** In the cabin. */
  decoration?: Decoration;
  backdrop: Terrain | PlaceKind;
  /** In a cave, from 1 on without end. */
  floor?: number;
  /** Which room a house has. */
  facade?: Facade;
  /** Makes it the square. */
  village?: Village;
}

export interface DrawnPlot {
  sprite: string;
  growth: 0 | 1 | 2 | 3;
  watered: boolean;
  fertilised: boolean;
}

export interface FruitTree {
  form: TreeForm;
  grown: boolean;
  /** The sprite of what hangs on it. */
  fruit?: string;
}

/** The orchard and the greenhouse. */
export interface Grove {
  /** Up to 8. */
  trees: FruitTree[];
  /** The sprite of each bench's crop; null is a free bench. Up to 4. */
  benches: (string | null)[];
}

export interface OrchardScene extends Grove, Panels {
  kind: "orchard";
  terrain: Terrain;
}

export interface Farm {
  grove?: Grove;
  sky: Sky;
  farmer: Farmer;
  /** From 12 to 48; null is a free plot. */
  plots: (DrawnPlot | null)[];
  /** From 0 to 2. */
  cabin: number;
  /** 0 is none; then 1 or 2. */
  coop: number;
  /** 0 is none; then 1 or 2. */
  barn: number;
  /** How many ipês stand along the skyline. */
  avenue?: number;
  animals: string[];
  machines: string[];
  sprinklers: number;
  /** What surrounds the farm. */
  terrain: Terrain;
  ipeInBloom: boolean;
  decoration?: Decoration;
  /** The pet, or the strays at the door: up to 2. */
  pets?: string[];
}

export interface FarmScene extends Farm, Panels {
  kind: "farm";
}

export interface SiteScene extends Setting, Panels {
  kind: "site";
  farmer: Farmer;
  people: Person[];
  /** Finds, stock, monsters or buildings: up to 8. */
  things: string[];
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

export interface DrawnFighter {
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

export interface DuelScene extends Setting {
  kind: "duel";
  caption: string;
  left: DrawnFighter;
  right: DrawnFighter;
}

/** A big fish, just landed. */
export interface CatchScene extends Setting {
  kind: "catch";
  sky: Sky;
  caption: string;
  farmer: Farmer;
  fish: string;
}

export interface MorningScene extends Farm, Panels {
  kind: "morning";
  /** The farmer passed out instead of going to bed. */
  forced: boolean;
  harvest: { sprite: string; count: number }[];
}

/** A small square, for beside a message's text. */
export interface PortraitScene {
  kind: "portrait";
  person: Person;
  mood: Mood;
}

/** How a chapter of the story ends. */
export interface ChapterScene extends Setting {
  kind: "chapter";
  sky: Sky;
  caption: string;
  farmer: Farmer;
  teller: Person;
  mood: Mood;
  /** Others who are there: up to 3. */
  people: Person[];
  /** The sprite of what the chapter turns on. */
  closeUp: string;
}

/** The whole village under the tree in bloom. */
export interface FinaleScene extends Town {
  kind: "finale";
  caption: string;
  farmer: Farmer;
  /** Up to 12. */
  people: Person[];
}

/** The farmer in each of up to 9 ways. */
export interface LooksScene {
  kind: "looks";
  options: Partial<Look>[];
  chosen: number;
}

/** The night on which the valley is complete. */
export interface EpilogueScene extends Omit<FinaleScene, "kind"> {
  kind: "epilogue";
  /** How much of its tale has been told, up to 1. */
  progress: number;
}

export interface GridScene {
  kind: "grid";
  title: string;
  /** Up to 8 rows of 16: "." grass, "," path, "#" tree, "o" rock, "~" water. */
  tiles: string[];
  markers: { x: number; y: number; sprite: string; label?: string; dim?: boolean }[];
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

/** The museum's shelves. A piece that is not on show is a silhouette. */
export interface HallScene {
  kind: "hall";
  title: string;
  /** Up to 105. */
  pieces: { sprite: string; shown: boolean }[];
}

/** A player's card. */
export interface ProfileScene extends Farm {
  kind: "profile";
  name: string;
  title: string;
  /** Up to 3 sprites. */
  finds: string[];
  /** The album's page: up to 8 sprites, with null for one that is yet to be earned. */
  keepsakes: (string | null)[];
}

/** A feat, as onlookers see it. */
export interface FeatScene {
  kind: "feat";
  theme: "legend" | "record" | "boss" | "ending";
  heading: string;
  caption: string;
  farmer: Farmer;
  /** The sprite of what was caught, beaten or won. */
  subject: string;
  /** Only its outline shows, for a figure of the story. */
  veiled: boolean;
}

/** A page of the album. A keepsake with no copies is a silhouette. */
export interface AlbumScene {
  kind: "album";
  title: string;
  /** A hue. */
  cover: string;
  /** Eight. */
  keepsakes: { sprite: string; name: string; copies: number }[];
}

/** A landmark going up to its `level`. */
export interface WorkPartyScene extends BuiltLandmark {
  kind: "workParty";
  /** From 0, the bare lot, to `LAST_STAGE`, its opening. */
  stage: number;
  caption: string;
  standing: BuiltLandmark[];
  farmer?: Farmer;
  /** Up to 5. */
  people: Person[];
}

export const LARGEST_CROWD = 24;

/** A figure of folklore, and those who have come to see. */
export interface VisitorScene extends Setting {
  kind: "visitor";
  sky: Sky;
  /** Their sprite. */
  figure: string;
  /** What they say. */
  cry: string;
  /** Up to `LARGEST_CROWD`. */
  crowd: number;
  celebrates: boolean;
}

export type Scene =
  | VisitorScene
  | WorkPartyScene
  | AlbumScene
  | ProfileScene
  | FeatScene
  | FarmScene
  | SiteScene
  | MapScene
  | DuelScene
  | CatchScene
  | MorningScene
  | LooksScene
  | GridScene
  | HallScene
  | FrameScene
  | PortraitScene
  | ChapterScene
  | OrchardScene
  | EpilogueScene
  | FinaleScene;

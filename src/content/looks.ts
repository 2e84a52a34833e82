// How a person looks, as data. Colours are those of sprites, such as "brown1".

export const HAIRSTYLES = ["short", "long", "bob", "bun", "braids", "curly", "spiky", "balding", "bald"] as const;
export const BUILDS = ["average", "slim", "broad", "child"] as const;
export const OUTFITS = ["plain", "dungarees", "apron", "waistcoat", "coat", "dress"] as const;
export const HATS = ["brimmed", "cap", "helmet", "headscarf", "top-hat", "crown", "garland"] as const;
export const FEATURES = [
  "lashes",
  "wrinkles",
  "freckles",
  "beard",
  "moustache",
  "glasses",
  "earrings",
  "neckerchief",
] as const;
export const TREE_FORMS = ["round", "tall", "wide", "palm"] as const;
export type TreeForm = (typeof TREE_FORMS)[number];

export const MOODS = ["calm", "happy", "delighted", "sad", "surprised"] as const;

export type Hairstyle = (typeof HAIRSTYLES)[number];
export type Build = (typeof BUILDS)[number];
export type Outfit = (typeof OUTFITS)[number];
export type Hat = (typeof HATS)[number];
export type LookFeature = (typeof FEATURES)[number];
export type Mood = (typeof MOODS)[number];

export interface Look {
  readonly skin: string;
  readonly hair: Hairstyle;
  readonly hairColour: string;
  readonly build: Build;
  readonly shirt: string;
  readonly trousers: string;
  readonly outfit: Outfit;
  readonly outfitColour: string;
  readonly hat?: Hat | undefined;
  readonly hatColour: string;
  readonly features: readonly LookFeature[];
  /** A sprite, carried in one hand. */
  readonly holds?: string | undefined;
}

export const FARMER_LOOK: Look = {
  skin: "skin4",
  hair: "short",
  hairColour: "brown2",
  build: "average",
  shirt: "sand5",
  trousers: "teal2",
  outfit: "dungarees",
  outfitColour: "teal2",
  hatColour: "sand3",
  features: [],
};

/** Emoji that show a person's head alone, or head and shoulders. */
const PERSON = /^[👦-👩👮👰-👸💁💂🕵🙅-🙇🙋🙍🙎🎅🤠🤴-🤶🥷🦸🦹🧑-🧕🧙🧛🧝🧟🫅]/u;

/** What an emoji tells of a person. Later lines win. */
const HINTS: readonly (readonly [RegExp, Partial<Look>])[] = [
  [/[👧👩👵👸🤶🧕♀]/u, { hair: "long", features: ["lashes"] }],
  [/[👦👧🧒]/u, { build: "child" }],
  [/[👴🧓]/u, { hair: "balding", hairColour: "grey5", features: ["wrinkles"] }],
  [/[👵🤶]/u, { hair: "bun", hairColour: "grey5", features: ["wrinkles", "lashes"] }],
  [/🧔/u, { features: ["beard"] }],
  [/[🧙🎅]/u, { hairColour: "snow4", features: ["beard"] }],
  [/[🌾🤠🕵]/u, { hat: "brimmed" }],
  [/👷/u, { hat: "helmet", hatColour: "yellow" }],
  [/👮/u, { hat: "cap", hatColour: "blue2" }],
  [/[🧕👳]/u, { hat: "headscarf", hatColour: "purple" }],
  [/[👸🤴🫅]/u, { hat: "crown", hatColour: "yellow" }],
  [/[🍳🏭🔧]/u, { outfit: "apron" }],
  [/[🔬⚕]/u, { outfit: "coat", outfitColour: "white" }],
  [/🦰/u, { hairColour: "orange2" }],
  [/👱/u, { hairColour: "yellow" }],
  [/🦳/u, { hairColour: "snow4" }],
  [/🦱/u, { hair: "curly" }],
  [/🦲/u, { hair: "bald" }],
  [/🏻/u, { skin: "skin5" }],
  [/🏼/u, { skin: "skin4" }],
  [/🏽/u, { skin: "skin2" }],
  [/🏾/u, { skin: "skin1" }],
  [/🏿/u, { skin: "skin0" }],
];

export interface Somebody {
  readonly id: string;
  readonly emoji: string;
  readonly look?: Partial<Look> | null | undefined;
}

/**
 * What a villager's `look` leaves out follows from their emoji, and then from their id, so that a pack's villagers
 * differ. One with no look, whose emoji is not a person, has none and is drawn as that emoji.
 */
export function lookOf({ id, emoji, look }: Somebody): Look | undefined {
  if (!look && !PERSON.test(emoji)) return undefined;
  const seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const pick = (...colours: string[]): string => colours[seed % colours.length] ?? "";
  const usual: Look = {
    ...FARMER_LOOK,
    skin: pick("skin2", "skin4", "skin1", "skin3", "skin5"),
    hairColour: pick("brown1", "night2", "brown3"),
    shirt: pick("teal2", "red2", "yellow2", "purple3", "green3", "clay3", "blue3"),
    trousers: "blue1",
    outfit: "plain",
    outfitColour: "sand4",
  };
  return Object.assign(usual, ...HINTS.flatMap(([sign, hint]) => (sign.test(emoji) ? [hint] : [])), look);
}

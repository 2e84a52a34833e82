import { Bitmap } from "../pixels/bitmap.ts";
import {
  BLUE,
  CLAY,
  CLEAR,
  GREEN,
  type Ink,
  inkOf,
  OUTLINE,
  PURPLE,
  RED,
  SAND,
  SKIN,
  shade,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { kept } from "../pixels/keep.ts";
import { inTurn } from "../pixels/noise.ts";
import { mainInk, sprite } from "../pixels/sprites.ts";
import type { Farmer, Worn } from "../scene.ts";

// A lower-case letter is a colour and its capital is that colour's shadow:
// hair, face, shirt, trousers, boots. Then the eyes (e, w), cheeks (c) and mouth (m).
const HEAD = [
  "....hhhhhhhh....",
  "...hhhhhhhhhh...",
  "..hhhhhhhhhhhH..",
  "..hhhhhhHhhhhH..",
  "..hhhHHffHHhhH..",
  "..hHffffffffHH..",
  "..Hfffeffffefh..",
  "..Ffffeffffeff..",
  "..Ffccfmffmfcc..",
  "...FffffmmfffF..",
  "....FFffffffF...",
];

const BODY = [
  "....sssFFsss....",
  "..ssssssssssSS..",
  ".ssSssssssssSsS.",
  ".ssSssssssssSsS.",
  ".ffSsssssssSSff.",
  ".ffSSSSSSSSSSff.",
  "...tttttttttT...",
  "...ttttTTtttT...",
  "...tttT..tttT...",
  "...bbbB..bbbB...",
  "...bbbbB.bbbbB..",
  "...BBBBB.BBBBB..",
];

const BRIMMED_HAT = [
  ".......llllll.......",
  "......llaaaaaA......",
  ".....laaaaaaaaA.....",
  ".....rrrrrrrrrr.....",
  "llllaaaaaaaaaaaaaaaA",
  ".AAaaaaaaaaaaaaaAAA.",
];
const CAP = [
  ".......llllll.......",
  ".....llaaaaaaaA.....",
  "....laaaaaawwaaA....",
  "....aaaaaaawwaaA....",
  "....AAAAAAaaaaaaaaaA",
  "...........AAAAAAAA.",
];
const HELMET = [
  ".......llllll.......",
  ".....llaaayyaaA.....",
  "....laaaaywwyaaA....",
  "....aaaaaayyaaaA....",
  "...aaaaaaaaaaaaaA...",
  "...AAAAAAAAAAAAAA...",
];
const TOP_HAT = [
  ...Array.from({ length: 5 }, () => ".....laaaaaaaaA....."),
  ".....rrrrrrrrrr.....",
  "..llaaaaaaaaaaaaaA..",
  "...AAAAAAAAAAAAAA...",
];
const CROWN = [
  "....l....ll....l....",
  "....la..laaA..aA....",
  "....laaaaaaaaaaA....",
  "....laraawwaaraA....",
  "....AAAAAAAAAAAA....",
  "....................",
];

const GARLAND = ["....aa...aa...aa....", "...ayya.ayya.ayya...", "...gAAgggAAgggAAg...", "...................."];

/** By the emoji's first character. Any other hat has a brim. */
const HATS: Readonly<Record<string, readonly string[]>> = {
  "🧢": CAP,
  "⛑": HELMET,
  "🪖": HELMET,
  "🔦": HELMET,
  "🎩": TOP_HAT,
  "👑": CROWN,
  "🌸": GARLAND,
  "🌺": GARLAND,
  "🌼": GARLAND,
};

function inkWorn({ emoji, colour }: Worn): Ink {
  return colour ? inkOf(colour) : mainInk(emoji);
}

function withShadows(colours: Readonly<Record<string, Ink>>): Record<string, Ink> {
  const shadows = Object.entries(colours).map(([letter, ink]) => [letter.toUpperCase(), shade(ink, -1)]);
  return { ...colours, ...Object.fromEntries(shadows) };
}

function hatArt(hat: Worn): Bitmap {
  const [shape = ""] = hat.emoji;
  const ink = inkWorn(hat);
  const legend = { ...withShadows({ a: ink }), l: shade(ink, 1), g: GREEN[3], r: RED[2], w: WHITE, y: YELLOW[4] };
  return Bitmap.fromRows(HATS[shape] ?? BRIMMED_HAT, legend);
}

function farmerArt({ hat, shirt, boots }: Farmer): Bitmap {
  const legend = {
    ...withShadows({
      h: WOOD[2],
      f: SKIN[4],
      s: shirt ? inkWorn(shirt) : SAND[5],
      t: TEAL[2],
      b: boots ? inkWorn(boots) : WOOD[2],
    }),
    e: OUTLINE,
    c: RED[5],
    m: CLAY[2],
  };
  const art = new Bitmap(20, 28).place(Bitmap.fromRows([...HEAD, ...BODY], legend), 10, 28);
  // With no shirt of their own, the farmer wears dungarees.
  if (!shirt) art.rect(7, 18, 6, 4, TEAL[2]).rect(7, 16, 1, 2, TEAL[1]).rect(12, 16, 1, 2, TEAL[1]);
  return hat ? art.place(hatArt(hat), 10, 9) : art;
}

export const smallFarmer = kept((farmer: Farmer): Bitmap => farmerArt(farmer).outlined());

export const largeFarmer = kept((farmer: Farmer): Bitmap => farmerArt(farmer).doubled().outlined());

/** Emoji that show a person's head alone, or head and shoulders. */
const PORTRAIT = /^[👦-👩👮👰-👸💁💂🕵🙅-🙇🙋🙍🙎🎅🤠🤴-🤶🥷🦸🦹🧑-🧕🧙🧛🧝🧟🫅]/u;
const CLOTHES = [TEAL[2], RED[2], YELLOW[2], PURPLE[3], GREEN[3], CLAY[3], BLUE[3]] as const;

const SKIN_TONES: Readonly<Record<string, Ink>> = {
  "🏻": SKIN[5],
  "🏼": SKIN[4],
  "🏽": SKIN[2],
  "🏾": SKIN[1],
  "🏿": SKIN[0],
};
/** Shared out among portraits that have no tone, since emoji yellow looks out of place beside the farmer. */
const SPARE_TONES = ["🏽", "🏻", "🏾", "🏼", "🏽"] as const;

function person(emoji: string): Bitmap {
  const [base = "", ...rest] = emoji;
  const taste = [...emoji].reduce((sum, part) => sum + (part.codePointAt(0) ?? 0), 0);
  const tone = rest.find((part) => part in SKIN_TONES) ?? inTurn(SPARE_TONES, taste);
  const portrait = sprite(base + tone + rest.filter((part) => part !== tone).join(""), 32);
  const hem = portrait.height - 3;
  const hasShoulders = portrait.at(4, hem) !== CLEAR && portrait.at(portrait.width - 9, hem) !== CLEAR;
  const shirt = hasShoulders ? portrait.at(5, hem) : inTurn(CLOTHES, taste);
  const legend = withShadows({ f: SKIN_TONES[tone] ?? SKIN[4], s: shirt, t: BLUE[1], b: WOOD[2] });
  const body = Bitmap.fromRows(BODY, legend).doubled().outlined();
  const art = new Bitmap(36, portrait.height + body.height - (hasShoulders ? 10 : 6));
  return art.place(body, 18, art.height).place(portrait, 18, portrait.height);
}

/** Somebody or something that stands beside the large farmer. A portrait is given a body to stand on. */
export const character = kept(
  (emoji: string, size: number): Bitmap => (PORTRAIT.test(emoji) ? person(emoji) : sprite(emoji, size)),
);

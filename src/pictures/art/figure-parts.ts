// A lower-case letter is a colour and its capital is that colour's shadow: hair, face, shirt, trousers, boots, outfit
// and a hat's cloth (a, with l for its light). Then eyes (e), cheeks (c), mouth (m), lenses (k), white, red, yellow and green.
import type { Feature, Hairstyle, Hat, Outfit } from "../../content/looks.ts";

type Rows = readonly string[];

/** Rows that start `top` rows down the head or the body that they are laid over. */
export type Overlay = readonly [top: number, ...rows: string[]];

export const HEAD: Rows = [
  "................",
  ".....ffffff.....",
  "...ffffffffff...",
  "..FffffffffffF..",
  "..FffffffffffF..",
  "..Ffffffffffff..",
  "..Ffffeffffeff..",
  "..Ffffeffffeff..",
  "..Ffccfmffmfcc..",
  "...FffffmmfffF..",
  "....FFffffffF...",
];

export const BODY: Rows = [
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

const CROWN_OF_HEAD = ["....hhhhhhhh....", "...hhhhhhhhhh...", "..hhhhhhhhhhhH.."];
const PARTING = [...CROWN_OF_HEAD, "..hhhhhH.HhhhH..", "..hhhH.....HhH..", "..hH.........H.."];

function times(count: number, ...rows: string[]): string[] {
  return Array.from({ length: count }, () => rows).flat();
}

export const HAIR: Readonly<Record<Hairstyle, Overlay>> = {
  short: [0, ...CROWN_OF_HEAD, "..hhhhhhHhhhhH..", "..hhhHH..HHhhH..", "..hH........HH..", "..H..........h.."],
  long: [0, ...PARTING, ...times(4, ".hhH..........H."), ...times(3, ".hhhH........hH."), "..hH.........H.."],
  bob: [
    0,
    ...CROWN_OF_HEAD,
    ".hhhhhhhhhhhhhH.",
    ".hhhHHHHHHHHHhH.",
    ...times(4, ".hhH..........H."),
    "..HH.........HH.",
  ],
  bun: [-3, "......hhhh......", ".....hhhhhH.....", "......HHHH......", ...PARTING],
  braids: [0, ...PARTING, ...times(3, ".hh...........h.", ".HH...........H."), ".rr...........r.", ".hh...........h."],
  curly: [
    -2,
    "....hhh.hhh.....",
    "..hhhhhhhhhhhh..",
    ".hhhHhhhhHhhhhH.",
    "hhhhhhhHhhhhHhhH",
    "hhHhhhhhhhhhhhhH",
    "hhhhhHHhhHHhhhHH",
    "hhhH.........HhH",
    "hHhH..........HH",
    ".hhH..........H.",
    ".HH.............",
  ],
  spiky: [
    -2,
    ".....h...h......",
    "..h..hh.hhh.h...",
    "..hhhhhhhhhhhh..",
    ".hhhhhhhhhhhhH..",
    "..hhhhhhhhhhhHH.",
    "..hhHhhHhhHhhH..",
    "..hH..H..H..HH..",
    "..H.............",
  ],
  balding: [3, "..hh.........h..", ".hhh.........hH.", ".hhH.........H..", "..H............."],
  bald: [0],
};

export const FEATURE_ROWS: Readonly<Record<Feature, Overlay>> = {
  lashes: [6, ".....F......F..."],
  wrinkles: [8, "....FF......FF.."],
  freckles: [8, "....m.......m..."],
  beard: [
    7,
    "..h.............",
    "..hhh..hhhh..h..",
    "..hhhhhhmmhhhH..",
    "...hhhhhhhhhhH..",
    ".....hhhhhhHH...",
    ".......HHHH.....",
  ],
  moustache: [8, ".......hhhh.....", "......hH..Hh...."],
  glasses: [6, "...YYk.kYYk.kY..", ".....k.k..k.k..."],
  earrings: [8, ".yy...........y.", ".yy...........y."],
  neckerchief: [11, ".....rrrrrr.....", ".......rr.......", ".......r.r......"],
};

export const OUTFIT_ROWS: Readonly<Record<Outfit, Overlay>> = {
  plain: [0],
  dungarees: [0, ...times(2, ".....O....O....."), ...times(4, ".....oooooo.....")],
  apron: [
    0,
    ".....o....o.....",
    ...times(3, ".....oooooo....."),
    "...OOOOOOOOOO...",
    ...times(3, "....oooooooO...."),
    "....OOOOOOOO....",
  ],
  waistcoat: [
    0,
    "....oo....oo....",
    ...times(2, "...oooo..oooO..."),
    "...ooooyooooO...",
    "...oooooooooO...",
    "...OOOO..OOOO...",
  ],
  coat: [0, "....oo....oo....", "..ooooo..oooOO..", ...times(2, ".ooOooo..oooOoO."), ...times(4, "...oooo..oooO...")],
  dress: [
    0,
    "....oo....oo....",
    "...oooo..oooO...",
    ".....oooooo.....",
    ".......oo.......",
    "",
    "...OOOOOOOOOO...",
    "...tttttttttT...",
    "..ttTttTttTttT..",
    "..ttTttTttTttT..",
    "..TTTTTTTTTTTT..",
  ],
};

export const HAT_ROWS: Readonly<Record<Hat, Rows>> = {
  brimmed: [
    ".......llllll.......",
    "......llaaaaaA......",
    ".....laaaaaaaaA.....",
    ".....rrrrrrrrrr.....",
    "llllaaaaaaaaaaaaaaaA",
    ".AAaaaaaaaaaaaaaAAA.",
  ],
  cap: [
    ".......llllll.......",
    ".....llaaaaaaaA.....",
    "....laaaaaawwaaA....",
    "....aaaaaaawwaaA....",
    "....AAAAAAaaaaaaaaaA",
    "...........AAAAAAAA.",
  ],
  helmet: [
    ".......llllll.......",
    ".....llaaayyaaA.....",
    "....laaaaywwyaaA....",
    "....aaaaaayyaaaA....",
    "...aaaaaaaaaaaaaA...",
    "...AAAAAAAAAAAAAA...",
  ],
  headscarf: [
    ".aa....llllll.......",
    "..aa.llawaaawaA.....",
    ".aaAlaaaaawaaaaA....",
    "....aawaaaaaawaA....",
    "....AAAAAAAAAAAA....",
  ],
  "top-hat": [
    ...times(5, ".....laaaaaaaaA....."),
    ".....rrrrrrrrrr.....",
    "..llaaaaaaaaaaaaaA..",
    "...AAAAAAAAAAAAAA...",
  ],
  crown: [
    "....l....ll....l....",
    "....la..laaA..aA....",
    "....laaaaaaaaaaA....",
    "....laraawwaaraA....",
    "....AAAAAAAAAAAA....",
    "",
  ],
  garland: ["....aa...aa...aa....", "...ayya.ayya.ayya...", "...gAAgggAAgggAAg...", ""],
};

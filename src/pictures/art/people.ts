import { FIGURE_PARTS, type FigurePart } from "../../content/figure-parts.ts";
import { type Build, FARMER_LOOK, type Hat, type Look, lookOf } from "../../content/looks.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { CLAY, GREEN, type Ink, inkOf, OUTLINE, RED, SKIN, shade, WATER, WHITE, WOOD, YELLOW } from "../pixels/inks.ts";
import { inkNamed } from "../pixels/layers.ts";
import { mainInk, spriteArt } from "../pixels/sprites.ts";
import type { Farmer, Person, Worn } from "../scene.ts";

const WIDTH = 20;
const HEIGHT = 30;

/** Columns added to the middle of the body, and which of its rows are left out. */
const PROPORTIONS: Readonly<Record<Build, { girth: number; without: readonly number[] }>> = {
  average: { girth: 0, without: [] },
  slim: { girth: -2, without: [] },
  broad: { girth: 2, without: [] },
  child: { girth: -2, without: [2, 4, 6, 9] },
};

/** By the emoji's first character. Any other hat has a brim. */
const HAT_OF_EMOJI: Readonly<Record<string, Hat>> = {
  "🧢": "cap",
  "⛑": "helmet",
  "🪖": "helmet",
  "🔦": "helmet",
  "🎩": "top-hat",
  "👑": "crown",
  "🌸": "garland",
  "🌺": "garland",
  "🌼": "garland",
};

type InkKey = Readonly<Record<string, Ink>>;

/** `worn` takes the place of the look's own colours. */
function inkKeyOf(look: Look, worn: InkKey): InkKey {
  const colours = {
    h: inkNamed(look.hairColour),
    f: inkNamed(look.skin),
    s: inkNamed(look.shirt),
    t: inkNamed(look.trousers),
    o: inkNamed(look.outfitColour),
    a: inkNamed(look.hatColour),
    b: WOOD[2],
    ...worn,
  };
  const shadows = Object.entries(colours).map(([letter, ink]) => [letter.toUpperCase(), shade(ink, -1)]);
  const face = colours.f <= SKIN[2] ? { c: CLAY[3], m: RED[0] } : { c: RED[5], m: CLAY[2] };
  const fixed = { e: OUTLINE, g: GREEN[3], k: WATER[4], r: RED[2], w: WHITE, y: YELLOW[4], Y: YELLOW[0] };
  return { ...colours, ...Object.fromEntries(shadows), ...face, ...fixed, l: shade(colours.a, 1) };
}

function lay(art: Bitmap, { top, rows }: FigurePart, legend: InkKey, x = 0, y = 0): void {
  art.stamp(Bitmap.fromRows(rows, legend), x, y + top);
}

function bodyArt({ build, outfit }: Look, legend: InkKey): Bitmap {
  const usual = Bitmap.fromRows(FIGURE_PARTS.body, legend);
  lay(usual, FIGURE_PARTS.outfits[outfit], legend);
  const { girth, without } = PROPORTIONS[build];
  const rows = [...FIGURE_PARTS.body.keys()].filter((row) => !without.includes(row));
  const width = usual.width + girth;
  // Each half gains or loses its column beside the middle, so that the gap between the legs stays.
  const column = (x: number): number => (x < 5 ? x : x >= width - 5 ? x - girth : x - girth / 2);
  return new Bitmap(width, rows.length).fill((x, y) => usual.at(column(x), rows[y] ?? 0));
}

function figureArt(look: Look, worn: InkKey = {}): Bitmap {
  const legend = inkKeyOf(look, worn);
  const body = bodyArt(look, legend);
  const art = new Bitmap(WIDTH, HEIGHT).place(body, WIDTH / 2, HEIGHT);
  const { head, hair, features, hats } = FIGURE_PARTS;
  const top = HEIGHT - body.height - head.length;
  const parts = [{ top: 0, rows: head }, hair[look.hair], ...look.features.map((one) => features[one])];
  for (const part of parts) lay(art, part, legend, 2, top);
  if (look.hat) lay(art, hats[look.hat], legend, 0, top);
  return art;
}

function inkWorn({ emoji, colour }: Worn): Ink {
  return colour ? inkOf(colour) : mainInk(emoji);
}

function farmerArt({ look, hat, shirt, boots }: Farmer): Bitmap {
  const [shape = ""] = hat?.emoji ?? "";
  const dressed: Look = {
    ...FARMER_LOOK,
    ...look,
    ...(shirt && { outfit: "plain" }),
    ...(hat && { hat: HAT_OF_EMOJI[shape] ?? "brimmed" }),
  };
  return figureArt(dressed, {
    ...(hat && { a: inkWorn(hat) }),
    ...(shirt && { s: inkWorn(shirt) }),
    ...(boots && { b: inkWorn(boots) }),
  });
}

export const smallFarmer = cached((farmer: Farmer): Bitmap => farmerArt(farmer).outlined());

export const largeFarmer = cached((farmer: Farmer): Bitmap => farmerArt(farmer).doubled().outlined());

function largeFigure(look: Look): Bitmap {
  const figure = figureArt(look).doubled().outlined();
  if (!look.holds) return figure;
  const art = new Bitmap(figure.width + 16, figure.height).stamp(figure, 8, 0);
  return art.centre(spriteArt(look.holds, 19), art.width / 2 + 13, art.height - 15).trimmed();
}

/** Somebody or something that stands beside the large farmer. `size` is for what is not a person. */
export const character = cached((person: Person, size: number): Bitmap => {
  if (typeof person !== "string") return largeFigure(person);
  const look = lookOf({ id: person, emoji: person });
  return look ? largeFigure(look) : spriteArt(person, size);
});

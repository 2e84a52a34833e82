// Reads the notation of `content/sprites`, which docs/sprites.md explains, into layers that are ready to be drawn.
import { type Hue, WITH, wordsOf } from "../../content/sprites.ts";
import { SHAPES } from "../../generated/shapes.ts";
import type { Point } from "./bitmap.ts";
import { FORMS } from "./forms.ts";
import * as inks from "./inks.ts";

/** Shapes are drawn on a square of this side. */
export const GRID = 30;
const MIDDLE = GRID / 2;
const PLAIN_SHADE = 3;
const SLOTS = ["a", "b", "c"];

const RAMPS: Readonly<Record<Hue, inks.Ramp>> = {
  red: inks.RED,
  orange: inks.ORANGE,
  yellow: inks.YELLOW,
  lime: inks.LIME,
  green: inks.GREEN,
  teal: inks.TEAL,
  sky: inks.WATER,
  blue: inks.BLUE,
  purple: inks.PURPLE,
  pink: inks.PINK,
  brown: inks.WOOD,
  soil: inks.SOIL,
  clay: inks.CLAY,
  sand: inks.SAND,
  skin: inks.SKIN,
  grey: inks.STONE,
  snow: inks.SNOW,
  night: inks.NIGHT,
};

const INKS = new Map<string, inks.Ink>([
  ["white", inks.WHITE],
  ["black", inks.NIGHT[0]],
  ["clear", inks.CLEAR],
  ...Object.entries(RAMPS).flatMap(([hue, ramp]) => [
    [hue, ramp[PLAIN_SHADE]] as const,
    ...ramp.map((ink, shade) => [`${hue}${shade}`, ink] as const),
  ]),
]);

export interface Layer {
  readonly ink: inks.Ink;
  /** A solid is lit and casts a shadow, flat paint is neither, and a marking stays within the last solid. */
  readonly finish: "solid" | "flat" | "marking";
  /** Polygons on the grid, which together are the layer. */
  readonly outlines: readonly (readonly Point[])[];
}

export function inkNamed(word: string, slots: readonly inks.Ink[] = []): inks.Ink {
  const [, slot = "", steps = 0] = /^([abc])([+-]\d)?$/.exec(word) ?? [];
  const ink = slot ? slots[SLOTS.indexOf(slot)] : INKS.get(word);
  if (ink === undefined) throw new Error(`"${word}" is not a colour`);
  return inks.shade(ink, Number(steps));
}

function moved(layers: readonly Layer[], move: (point: Point) => Point): Layer[] {
  return layers.map((layer) => ({ ...layer, outlines: layer.outlines.map((outline) => outline.map(move)) }));
}

function placed(layers: readonly Layer[], [x = MIDDLE, y = MIDDLE, size = GRID, degrees = 0]: number[]): Layer[] {
  const turn = (degrees * Math.PI) / 180;
  const [cos, sin] = [(Math.cos(turn) * size) / GRID, (Math.sin(turn) * size) / GRID];
  return moved(layers, ([fromX, fromY]) => {
    const [across, down] = [fromX - MIDDLE, fromY - MIDDLE];
    return [x + across * cos - down * sin, y + across * sin + down * cos];
  });
}

function formLayers(ink: inks.Ink, form: string, numbers: number[], flags: readonly string[]): Layer[] {
  const [size = 0, ...points] = numbers;
  if (form === "eyes") {
    const pupils = formLayers(inks.NIGHT[0], "dots", [size * 0.55, ...points], ["flat", ...flags]);
    return [...formLayers(ink, "dots", numbers, ["flat", ...flags]), ...pupils];
  }
  const outlines = FORMS.get(form)?.(numbers);
  if (!outlines) throw new Error(`"${form}" is not a form`);
  if (flags.includes("both"))
    outlines.push(...outlines.map((outline) => outline.map(([x, y]): Point => [GRID - x, y])));
  const isTooFineToShade = (form === "line" || form === "dots") && size < 2;
  const isFlat = flags.includes("flat") || isTooFineToShade || ink === inks.CLEAR;
  return [{ ink, outlines, finish: flags.includes("on") ? "marking" : isFlat ? "flat" : "solid" }];
}

function shapeLayers(name: string, chosen: readonly inks.Ink[], label: readonly Layer[]): Layer[] {
  const shape = SHAPES.get(name);
  if (!shape) throw new Error(`"${name}" is not a shape`);
  const slots = shape.colours ? wordsOf(shape.colours).map((word, slot) => chosen[slot] ?? inkNamed(word)) : [];
  const lines = shape.layers.trim().split("\n");
  return lines.flatMap((line) => {
    const numbers = wordsOf(line).map(Number).filter(Number.isFinite);
    const [first = "", second = "", ...rest] = wordsOf(line).filter((word) => Number.isNaN(Number(word)));
    if (first === "label") return placed(label, numbers);
    if (first !== "use") return formLayers(inkNamed(first, slots), second, numbers, rest);
    const colours = rest.map((word) => inkNamed(word, slots));
    return placed(shapeLayers(second, colours, []), numbers);
  });
}

/** Where a label goes on a shape that keeps no place for one. */
const CORNER = [22, 22, 16];

function wordLayers(words: readonly string[]): Layer[] {
  const split = words.indexOf(WITH);
  const label = split < 0 ? [] : wordLayers(words.slice(split + 1));
  const parts: { name: string; colours: inks.Ink[] }[] = [];
  for (const word of split < 0 ? words : words.slice(0, split)) {
    if (INKS.has(word)) parts.at(-1)?.colours.push(inkNamed(word));
    else parts.push({ name: word, colours: [] });
  }
  const layers = parts.flatMap(({ name, colours }) => shapeLayers(name, colours, label));
  const hasPlace = parts.some(({ name }) => /^label /m.test(SHAPES.get(name)?.layers ?? ""));
  return hasPlace ? layers : [...layers, ...placed(label, CORNER)];
}

export function layersOf(sprite: string): Layer[] {
  return wordLayers(wordsOf(sprite));
}

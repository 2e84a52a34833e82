import type { Weather } from "../content/vocabulary.ts";
import { isDark } from "./light.ts";
import { Bitmap, HEIGHT, WIDTH } from "./pixels/bitmap.ts";
import { cached } from "./pixels/cache.ts";
import { type Ink, LIME, LIT, OUTLINE, type Ramp, RED, SAND, SOIL, WHITE, WOOD, YELLOW } from "./pixels/inks.ts";
import { lettering, twoLines } from "./pixels/lettering.ts";
import { spriteArt } from "./pixels/sprites.ts";
import type { Hud, Panels, Sky } from "./scene.ts";

export const TEXT = WOOD[0];
export const MARGIN = 3;
export const PLAQUE_HEIGHT = 22;
const FULL_ENERGY = 100;
const LINE_SPACING = 14;

const WEATHER_EMOJI: Record<Weather, string> = { sol: "☀️", nublado: "⛅", chuva: "☔", tempestade: "⛈️", geada: "❄️" };

export function clamp(value: number, lowest: number, highest: number): number {
  return value > lowest ? Math.min(value, highest) : lowest;
}

/** An outlined board that catches the light along its top. What is drawn over its middle leaves a frame. */
export function backing(width: number, height: number, ink = WOOD[3], highlight = WOOD[5]): Bitmap {
  return new Bitmap(width, height)
    .slab(0, 0, width, height, OUTLINE)
    .slab(1, 1, width - 2, height - 2, ink)
    .rect(2, 1, width - 4, 1, highlight);
}

/** Parchment in a wooden frame. */
export const plaque = cached(
  (width: number, height: number): Bitmap =>
    backing(width, height)
      .slab(2, 2, width - 4, height - 4, SAND[3])
      .slab(2, 2, width - 4, height - 6, SAND[4])
      .rect(3, 2, width - 6, 1, SAND[5]),
);

/** A bar that is never shown empty while anything is left. */
export function gauge(width: number, height: number, share: number, ramp: Ramp): Bitmap {
  const filled = Math.ceil(clamp(share, 0, 1) * (width - 2));
  return new Bitmap(width, height)
    .slab(0, 0, width, height, OUTLINE)
    .rect(1, 1, width - 2, height - 2, SOIL[2])
    .rect(1, 1, filled, height - 2, ramp[3])
    .rect(1, 1, filled, 1, ramp[5])
    .rect(1, height - 3, filled, 2, ramp[2]);
}

export function energyGauge(width: number, share: number): Bitmap {
  const lowRamp = share > 0.2 ? YELLOW : RED;
  return gauge(width, 10, share, share > 0.5 ? LIME : lowRamp);
}

/** Outlined words that can be read over anything. */
export const tag = cached(
  (text: string, room: number, ink: Ink = WHITE): Bitmap => lettering(text, ink, room).outlined(),
);

/** A plaque that holds its parts side by side. */
export function strip(...parts: Bitmap[]): Bitmap {
  const padding = 5;
  const gap = 3;
  const width = parts.reduce((sum, part) => sum + part.width + gap, padding * 2 - gap);
  const panel = plaque(width, PLAQUE_HEIGHT).copy();
  let x = padding;
  for (const part of parts) {
    panel.stamp(part, x, Math.floor((PLAQUE_HEIGHT - part.height) / 2));
    x += part.width + gap;
  }
  return panel;
}

export function skyIcon(sky: Sky): Bitmap {
  return spriteArt(isDark(sky) && sky.weather === "sol" ? "🌙" : WEATHER_EMOJI[sky.weather], 15);
}

function drawHud(picture: Bitmap, sky: Sky, { date, energy, gold }: Hud): void {
  let right = WIDTH - MARGIN;
  const fromRight = (panel: Bitmap): void => {
    picture.stamp(panel, right - panel.width, MARGIN, LIT);
    right -= panel.width + 2;
  };
  if (gold !== undefined) fromRight(strip(spriteArt("🪙", 14), lettering(gold, TEXT, 92)));
  if (energy !== undefined) {
    fromRight(strip(spriteArt("⚡", 14), energyGauge(32, energy / FULL_ENERGY), lettering(`${energy}`, TEXT, 30)));
  }
  picture.stamp(strip(skyIcon(sky), lettering(date, TEXT, right - 34)), MARGIN, MARGIN, LIT);
}

export function drawTitle(picture: Bitmap, title: string): void {
  picture.place(strip(lettering(title, TEXT, WIDTH - 20)), WIDTH / 2, MARGIN + PLAQUE_HEIGHT, LIT);
}

/** Lines of text, each centred on `x`. */
export function drawLines(picture: Bitmap, lines: readonly Bitmap[], x: number, top: number, spacing: number): void {
  for (const [index, line] of lines.entries()) picture.stamp(line, x - line.width / 2, top + index * spacing, LIT);
}

export function drawCaption(picture: Bitmap, caption: string): void {
  const padding = 16;
  const lines = twoLines(caption, TEXT, WIDTH - 2 * MARGIN - padding);
  if (lines.length === 0) return;
  const width = Math.max(...lines.map((line) => line.width)) + padding;
  const height = PLAQUE_HEIGHT + (lines.length - 1) * LINE_SPACING;
  const top = HEIGHT - MARGIN - height;
  picture.stamp(plaque(width, height), (WIDTH - width) / 2, top, LIT);
  drawLines(picture, lines, WIDTH / 2, top + 2, LINE_SPACING);
}

/** The date, energy and gold along the top, and the caption along the bottom. */
export function drawPanels(picture: Bitmap, { sky, hud, caption }: Panels): void {
  drawHud(picture, sky, hud);
  drawCaption(picture, caption);
}

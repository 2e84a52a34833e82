import { CLEAR, type Ink, LIT, OUTLINE, shade } from "./inks.ts";

export const WIDTH = 400;
export const HEIGHT = 240;

/** From this many pixels, one native call for a row is quicker than a loop. */
const LONG_ROW = 64;

export type Point = readonly [x: number, y: number];

/** A grid of inks. Positions are rounded to whole pixels, and whatever falls outside is clipped. */
export class Bitmap {
  readonly pixels: Uint8Array;

  constructor(
    readonly width = WIDTH,
    readonly height = HEIGHT,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  /** Art typed as rows of letters; a letter that the legend lacks is clear. */
  static fromRows(rows: readonly string[], legend: Readonly<Record<string, Ink>>): Bitmap {
    const width = Math.max(...rows.map((row) => row.length));
    return new Bitmap(width, rows.length).fill((x, y) => legend[rows[y]?.[x] ?? ""] ?? CLEAR);
  }

  at(x: number, y: number): Ink {
    return x < 0 || x >= this.width ? CLEAR : (this.pixels[y * this.width + x] ?? CLEAR);
  }

  /** Whether anything is drawn above, below or to either side of this pixel. */
  touches(x: number, y: number): boolean {
    return this.at(x - 1, y) + this.at(x + 1, y) + this.at(x, y - 1) + this.at(x, y + 1) > 0;
  }

  fill(inkAt: (x: number, y: number) => Ink): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.pixels[y * this.width + x] = inkAt(x, y);
    }
    return this;
  }

  dot(x: number, y: number, ink: Ink): this {
    return this.rect(x, y, 1, 1, ink);
  }

  rect(x: number, y: number, width: number, height: number, ink: Ink): this {
    const left = Math.max(0, Math.round(x));
    const right = Math.min(this.width, Math.round(x + width));
    const bottom = Math.min(this.height, Math.round(y + height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      const start = row * this.width;
      if (right - left >= LONG_ROW) this.pixels.fill(ink, start + left, start + right);
      else for (let column = left; column < right; column++) this.pixels[start + column] = ink;
    }
    return this;
  }

  /** A rectangle without its four corner pixels. */
  slab(x: number, y: number, width: number, height: number, ink: Ink): this {
    return this.rect(x + 1, y, width - 2, 1, ink)
      .rect(x, y + 1, width, height - 2, ink)
      .rect(x + 1, y + height - 1, width - 2, 1, ink);
  }

  /** Repaints each pixel of an oval; `reach` runs from 0 at the centre to 1 at the rim. */
  repaintOval(
    [centreX, centreY]: Point,
    radiusX: number,
    radiusY: number,
    repaint: (ink: Ink, x: number, y: number, reach: number) => Ink,
  ): this {
    const right = Math.min(this.width, centreX + radiusX);
    const bottom = Math.min(this.height, centreY + radiusY);
    for (let y = Math.max(0, Math.floor(centreY - radiusY)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(centreX - radiusX)); x < right; x++) {
        const across = (x + 0.5 - centreX) / radiusX;
        const down = (y + 0.5 - centreY) / radiusY;
        const reach = across * across + down * down;
        if (reach <= 1) this.pixels[y * this.width + x] = repaint(this.at(x, y), x, y, reach);
      }
    }
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, ink: Ink): this {
    return this.repaintOval([x, y], radiusX, radiusY, () => ink);
  }

  shadow(x: number, y: number, radius: number): this {
    return this.repaintOval([x, y], radius, Math.max(2, radius / 4), (ink) => shade(ink, -1));
  }

  /** An oval one shade lighter, with a dithered rim. */
  lighten(x: number, y: number, radiusX: number, radiusY = radiusX): this {
    return this.repaintOval([x, y], radiusX, radiusY, (ink, column, row, reach) =>
      shade(ink, Number(reach < 0.6 || (column + row) % 2)),
    );
  }

  /** A pool of lamplight with a dithered rim. */
  glow(x: number, y: number, radiusX: number, radiusY: number): this {
    return this.repaintOval([x, y], radiusX, radiusY, (ink, column, row, reach) => {
      const isReached = reach < 0.5 || (reach < 0.75 ? (column + row) % 2 === 0 : (column % 2) + (row % 2) === 0);
      return isReached && ink !== CLEAR ? ink | LIT : ink;
    });
  }

  line([fromX, fromY]: Point, [toX, toY]: Point, ink: Ink, thickness = 1): this {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    const inset = (thickness - 1) / 2;
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      this.rect(x - inset, y - inset, thickness, thickness, ink);
    }
    return this;
  }

  /** A shape centred on `x` whose width goes evenly from top to bottom: a roof, a peak, a road. */
  taper(x: number, y: number, topWidth: number, bottomWidth: number, height: number, ink: Ink): this {
    for (let row = 0; row < height; row++) {
      const half = Math.round((topWidth + ((bottomWidth - topWidth) * row) / Math.max(1, height - 1)) / 2);
      this.rect(x - half, y + row, half * 2, 1, ink);
    }
    return this;
  }

  /** Draws a sprite by its top left corner. Pass `LIT` to keep it out of the hour's light. */
  stamp(sprite: Bitmap, x: number, y: number, light = 0): this {
    const [left, top] = [Math.round(x), Math.round(y)];
    const source = sprite.pixels;
    const target = this.pixels;
    const firstColumn = Math.max(0, -left);
    const columns = Math.min(sprite.width, this.width - left) - firstColumn;
    const rows = Math.min(sprite.height, this.height - top);
    for (let row = Math.max(0, -top); row < rows; row++) {
      const from = row * sprite.width + firstColumn;
      const to = (top + row) * this.width + left + firstColumn;
      const line = columns >= LONG_ROW && !light && source.subarray(from, from + columns);
      if (line && !line.includes(CLEAR)) {
        target.set(line, to);
        continue;
      }
      for (let column = 0; column < columns; column++) {
        const ink = source[from + column];
        if (ink) target[to + column] = ink | light;
      }
    }
    return this;
  }

  centre(sprite: Bitmap, x: number, y: number, light = 0): this {
    return this.stamp(sprite, x - sprite.width / 2, y - sprite.height / 2, light);
  }

  /** Draws a sprite by the middle of its base. */
  place(sprite: Bitmap, x: number, y: number, light = 0): this {
    return this.stamp(sprite, x - sprite.width / 2, y - sprite.height, light);
  }

  /** Places a sprite over its shadow. */
  stand(sprite: Bitmap, x: number, y: number, light = 0): this {
    return this.shadow(x, y - 1, sprite.width * 0.45).place(sprite, x, y, light);
  }

  copy(): Bitmap {
    const copy = new Bitmap(this.width, this.height);
    copy.pixels.set(this.pixels);
    return copy;
  }

  /** A copy with each drawn pixel passed through `recolour`. */
  recoloured(recolour: (ink: Ink, x: number, y: number) => Ink): Bitmap {
    return new Bitmap(this.width, this.height).fill((x, y) => this.at(x, y) && recolour(this.at(x, y), x, y));
  }

  mirrored(): Bitmap {
    return new Bitmap(this.width, this.height).fill((x, y) => this.at(this.width - 1 - x, y));
  }

  /** A copy without its clear margins. */
  trimmed(): Bitmap {
    let left = this.width;
    let top = this.height;
    let right = 0;
    let bottom = 0;
    this.pixels.forEach((ink, index) => {
      if (ink === CLEAR) return;
      const x = index % this.width;
      const y = (index - x) / this.width;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    });
    return new Bitmap(Math.max(1, right - left), Math.max(1, bottom - top)).stamp(this, -left, -top);
  }

  /** A trimmed copy with a line one pixel wide around it. */
  outlined(ink: Ink = OUTLINE): Bitmap {
    const art = this.trimmed();
    return new Bitmap(art.width + 2, art.height + 2).fill(
      (x, y) => art.at(x - 1, y - 1) || (art.touches(x - 1, y - 1) ? ink : CLEAR),
    );
  }

  /** A copy at twice the size, with stair steps rounded off so that it matches art drawn at that size. */
  doubled(): Bitmap {
    return new Bitmap(this.width * 2, this.height * 2).fill((bigX, bigY) => {
      const [x, y] = [bigX >> 1, bigY >> 1];
      const [towardX, towardY] = [bigX % 2 ? 1 : -1, bigY % 2 ? 1 : -1];
      const beside = this.at(x + towardX, y);
      const isCorner =
        beside === this.at(x, y + towardY) && beside !== this.at(x - towardX, y) && beside !== this.at(x, y - towardY);
      return isCorner ? beside : this.at(x, y);
    });
  }
}

import type { Drawing } from "../backdrops/setting.ts";
import { starfield } from "../backdrops/sky.ts";
import { clamp, gauge, MARGIN, PLAQUE_HEIGHT, strip, TEXT } from "../panels.ts";
import { type Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import { inkOf, LIT, NIGHT, shade, YELLOW } from "../pixels/inks.ts";
import { lettering } from "../pixels/lettering.ts";
import { greySprite, rimmedSprite, spriteArt } from "../pixels/sprites.ts";
import type { FrameScene, Sky } from "../scene.ts";

const NIGHT_SKY: Sky = { season: "verao", weather: "sol", hour: 22 };
const TOP = PLAQUE_HEIGHT + 2 * MARGIN;
const MOST_HEARTS = 5;
const LARGEST_SPRITE = 112;

function drawTopBar(picture: Bitmap, { left, right, hearts, bar }: FrameScene): void {
  const heart = spriteArt("❤️", 12);
  const lives =
    hearts > MOST_HEARTS ? [heart, lettering(`×${hearts}`, TEXT, 40)] : Array.from({ length: hearts }, () => heart);
  const status = strip(...lives, gauge(44, 10, bar, YELLOW));
  const score = strip(lettering(right, TEXT, 110));
  const scoreX = WIDTH - MARGIN - score.width;
  const statusX = scoreX - 2 - status.width;
  picture.stamp(strip(lettering(left, TEXT, statusX - 18)), MARGIN, MARGIN, LIT);
  picture.stamp(status, statusX, MARGIN, LIT).stamp(score, scoreX, MARGIN, LIT);
}

export function drawFrame(scene: FrameScene): Drawing {
  const [width, height] = [Math.max(1, scene.width), Math.max(1, scene.height)];
  const scale = Math.min(WIDTH / width, (HEIGHT - TOP) / height);
  const [fieldWidth, fieldHeight] = [Math.round(width * scale), Math.round(height * scale)];
  const [left, top] = [(WIDTH - fieldWidth) >> 1, TOP + ((HEIGHT - TOP - fieldHeight) >> 1)];
  const picture = startPicture(starfield());
  for (const box of scene.boxes) {
    const x = left + box.x * scale;
    const y = top + box.y * scale;
    const across = box.width * scale;
    const down = box.height * scale;
    const ink = inkOf(box.colour) | LIT;
    picture.rect(x, y, Math.max(1, across), Math.max(1, down), ink);
    if (down >= 4) picture.rect(x, y, across, 1, shade(ink, 1)).rect(x, y + down - 1, across, 1, shade(ink, -1));
  }
  for (const { emoji, x, y, size, dim } of scene.sprites) {
    // Even sizes only, so that a sprite that grows is traced half as often.
    const side = clamp(Math.round((size * scale) / 2) * 2, 6, LARGEST_SPRITE);
    picture.centre((dim ? greySprite : rimmedSprite)(emoji, side), left + x * scale, top + y * scale, LIT);
  }
  // The margins go on last, and hide whatever is leaving the field.
  for (const x of [left - WIDTH, left + fieldWidth]) picture.rect(x, 0, WIDTH, HEIGHT, NIGHT[0] | LIT);
  for (const y of [top - HEIGHT, top + fieldHeight]) picture.rect(0, y, WIDTH, HEIGHT, NIGHT[0] | LIT);
  drawTopBar(picture, scene);
  return { picture, light: { sky: NIGHT_SKY } };
}

import { largeFarmer } from "../art/people.ts";
import { drawConfetti } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { drawCaption, tag } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import {
  GREEN,
  LIME,
  LIT,
  NIGHT,
  ORANGE,
  OUTLINE,
  PINK,
  PURPLE,
  RED,
  shade,
  WATER,
  WHITE,
  YELLOW,
} from "../pixels/inks.ts";
import { silhouette, spriteArt } from "../pixels/sprites.ts";
import type { FeatScene } from "../scene.ts";

const RAMPS = { legend: WATER, record: GREEN, boss: PURPLE, ending: ORANGE };
const CONFETTI = [YELLOW[4], PINK[4], WHITE, LIME[4]] as const;
const SUBJECT = { x: 248, y: 116, size: 112 };
const FLOOR = 178;
const RIBBON_HEIGHT = 36;

/** Rays from behind the subject, over a stage. It shows no place, and so nothing of the story. */
const limelight = cached((theme: FeatScene["theme"]): Bitmap => {
  const ramp = RAMPS[theme];
  const backdrop = new Bitmap().fill((x, y) => {
    const [across, down] = [x - SUBJECT.x, y - SUBJECT.y];
    const isRay = Math.floor((Math.atan2(down, across) / Math.PI + 1) * 12) % 2 === 1;
    const distance = Math.hypot(across, down) + ((x + y) % 2) * 8;
    return shade(ramp[isRay ? 4 : 3], -Math.min(3, Math.floor(distance / 72)));
  });
  backdrop.rect(0, FLOOR, WIDTH, HEIGHT - FLOOR, ramp[0]).rect(0, FLOOR, WIDTH, 1, ramp[2]);
  backdrop.oval(WIDTH / 2, FLOOR + 18, 170, 14, ramp[1]);
  drawConfetti(backdrop, 70, [0, 0, WIDTH, FLOOR], CONFETTI);
  return backdrop.recoloured((ink) => ink | LIT);
});

function drawRibbon(picture: Bitmap, heading: string): void {
  const words = tag(heading, 160, YELLOW[5]).doubled();
  const width = words.width + 24;
  const left = (WIDTH - width) >> 1;
  const ribbon = new Bitmap(WIDTH, RIBBON_HEIGHT + 8)
    .slab(left - 18, 8, width + 36, RIBBON_HEIGHT - 2, OUTLINE)
    .slab(left - 17, 9, width + 34, RIBBON_HEIGHT - 4, RED[1])
    .slab(left, 0, width, RIBBON_HEIGHT, OUTLINE)
    .slab(left + 1, 1, width - 2, RIBBON_HEIGHT - 2, RED[2])
    .rect(left + 2, 1, width - 4, 1, RED[4])
    .place(words, WIDTH / 2, RIBBON_HEIGHT - 4);
  picture.stamp(ribbon, 0, 5, LIT);
}

export function drawFeat({ theme, heading, caption, farmer, subject, veiled }: FeatScene): Drawing {
  const picture = startPicture(limelight(theme));
  const figure = veiled ? silhouette(subject, SUBJECT.size, NIGHT[0]) : spriteArt(subject, SUBJECT.size);
  picture.centre(figure.outlined(YELLOW[5]), SUBJECT.x, SUBJECT.y, LIT);
  if (veiled) picture.centre(tag("?", 20, YELLOW[4]).doubled().doubled(), SUBJECT.x, SUBJECT.y, LIT);
  picture.stand(largeFarmer(farmer).doubled().outlined(YELLOW[5]), 108, FLOOR + 16, LIT);
  drawRibbon(picture, heading);
  drawCaption(picture, caption);
  return { picture, light: { sky: FAIR_DAY } };
}

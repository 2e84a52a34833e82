import { HAIRSTYLES, HATS, OUTFITS } from "../../content/looks.ts";
import { largeFarmer, smallFarmer } from "../art/people.ts";
import { drawConfetti } from "../art/props.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { isDark } from "../light.ts";
import { TEXT } from "../panels.ts";
import { Bitmap, WIDTH } from "../pixels/bitmap.ts";
import { LIME, LIT, PINK, SAND, WATER, WHITE, YELLOW } from "../pixels/inks.ts";
import { lettering } from "../pixels/lettering.ts";
import { inTurn } from "../pixels/noise.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { Farmer, VisitorScene } from "../scene.ts";

const FIGURE = { x: 306, feet: 212, size: 84 };
const BUBBLE = { right: 232, top: 14, height: 40 };
/** The first few stand in front, and the rest gather behind them. */
const IN_FRONT = 5;

const CONFETTI = [YELLOW[4], PINK[4], WHITE, LIME[4], WATER[4]] as const;
const SHIRTS = ["red", "yellow", "sky", "pink4", "white", "purple", "orange"] as const;

/** Nobody in particular: a picture in the square shows no member's farmer. */
function onlooker(index: number): Farmer {
  return {
    look: {
      skin: inTurn(["skin3", "skin0", "skin5", "skin1", "skin2"], index),
      hair: inTurn(HAIRSTYLES, index * 4 + 1),
      hairColour: inTurn(["brown1", "night1", "orange2", "night1", "grey5", "yellow2"], index),
      shirt: inTurn(SHIRTS, index),
      outfit: inTurn(OUTFITS, index),
      outfitColour: inTurn(SHIRTS, index + 2),
      hat: index % 3 === 2 ? inTurn(HATS, index) : undefined,
    },
  };
}

function drawOnlookers(picture: Bitmap, crowd: number): void {
  for (let index = crowd - 1; index >= 0; index--) {
    const behind = index - IN_FRONT;
    if (behind < 0) picture.stand(largeFarmer(onlooker(index)), 196 - index * 42, 216 - (index % 2) * 4, LIT);
    else picture.stand(smallFarmer(onlooker(index)), 222 - behind * 11.5, 170 - (behind % 2) * 9, LIT);
  }
}

function drawBubble(picture: Bitmap, cry: string): void {
  const words = lettering(cry, TEXT, 104).doubled();
  const { right, top, height } = BUBBLE;
  const width = words.width + 16;
  const bubble = new Bitmap(width + 14, height + 10).slab(0, 0, width, height, WHITE);
  for (let step = 0; step < 14; step++)
    bubble.rect(width - 20 + 2 * step, height - 6 + step, 20 - step * 1.3, 1, WHITE);
  picture.stamp(bubble.centre(words, width / 2, height / 2).outlined(), right - width, top, LIT);
}

/** The visitor fills half of the picture, so that they catch the eye in a channel on a phone. */
export function drawVisitor({ figure, cry, crowd, celebrates, ...setting }: VisitorScene): Drawing {
  const { picture, light } = drawSetting(setting, setting.sky);
  if (isDark(setting.sky)) picture.glow(FIGURE.x, FIGURE.feet - 14, 110, 34);
  drawOnlookers(picture, crowd);
  picture.stand(spriteArt(figure, FIGURE.size).outlined(SAND[5]).doubled(), FIGURE.x, FIGURE.feet, LIT);
  if (celebrates) drawConfetti(picture, 90, [0, 0, WIDTH, 150], CONFETTI);
  drawBubble(picture, cry);
  return { picture, light };
}

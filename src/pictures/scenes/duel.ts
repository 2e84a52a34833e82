import { character, largeFarmer } from "../art/people.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { drawCaption, energyGauge, MARGIN, plaque, TEXT } from "../panels.ts";
import { type Bitmap, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { greyed, LIT, OUTLINE, SAND, shade, WHITE } from "../pixels/inks.ts";
import { lettering } from "../pixels/lettering.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { DrawnFighter, DuelScene } from "../scene.ts";

const FEET = 198;
const CARD_WIDTH = 178;

function card({ name, life, maxLife }: DrawnFighter): Bitmap {
  const figures = lettering(`${Math.max(0, life)}/${maxLife}`, TEXT, 90);
  return plaque(CARD_WIDTH, 38)
    .copy()
    .stamp(lettering(name, TEXT, CARD_WIDTH - 14), 7, 2)
    .stamp(energyGauge(CARD_WIDTH - 18 - figures.width, life / maxLife), 7, 21)
    .stamp(figures, CARD_WIDTH - 6 - figures.width, 17);
}

/** Emoji face left and the farmer faces right; both are turned to face the middle. A pale rim sets them off. */
const pose = cached((figure: DrawnFighter["figure"], size: number, side: number, isBeaten: boolean): Bitmap => {
  const isEmoji = typeof figure === "string";
  const art = isEmoji ? character(figure, size) : largeFarmer(figure);
  const facing = isEmoji === side < 0 ? art.mirrored() : art;
  return isBeaten ? facing.recoloured(greyed) : facing.outlined(SAND[4]);
});

/** `side` is -1 on the left and 1 on the right. */
function drawFighter(picture: Bitmap, { figure, big, badge, companion, life }: DrawnFighter, side: number): void {
  const x = WIDTH / 2 + side * 84;
  const art = pose(figure, big ? 100 : 64, side, life <= 0);
  if (companion) picture.stand(character(companion, 44), x + side * 68, FEET - 14);
  picture.repaintOval([x, FEET - 3], 52, 13, (ink) => shade(ink, 1)).stand(art, x, FEET);
  if (badge) {
    const y = FEET - art.height - 22;
    picture.oval(x, y, 17, 16, OUTLINE).taper(x, y + 14, 10, 2, 6, OUTLINE);
    picture
      .oval(x, y, 16, 15, WHITE)
      .taper(x, y + 13, 8, 1, 5, WHITE)
      .centre(spriteArt(badge, 22), x, y);
  }
}

export function drawDuel(scene: DuelScene): Drawing {
  const { caption, left, right } = scene;
  const { picture, light } = drawSetting(scene, FAIR_DAY);
  drawFighter(picture, left, -1);
  drawFighter(picture, right, 1);
  picture.stamp(card(left), MARGIN, MARGIN, LIT).stamp(card(right), WIDTH - MARGIN - CARD_WIDTH, MARGIN, LIT);
  picture.centre(spriteArt("⚔️", 28), WIDTH / 2, 22, LIT);
  drawCaption(picture, caption);
  return { picture, light };
}

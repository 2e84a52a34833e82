import { character, largeFarmer } from "../art/people.ts";
import { portrait } from "../art/portraits.ts";
import { SPARKLE } from "../art/props.ts";
import { stockShelves } from "../backdrops/indoors.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { drawWeather } from "../backdrops/sky.ts";
import { tag } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { LIT, NIGHT, OUTLINE, SAND, shade, WOOD, YELLOW } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { ChapterScene } from "../scene.ts";

/** The dark band along the bottom, which holds the chapter's name. */
const BAND = 22;
const FEET = HEIGHT - BAND - 4;
const STANDING_XS = [250, 288, 176];

/** A thing seen close up, on rays of light in a round frame. */
const medallion = cached((thing: string): Bitmap => {
  const art = new Bitmap(92, 92)
    .oval(46, 46, 46, 46, OUTLINE)
    .oval(46, 46, 45, 45, YELLOW[3])
    .oval(46, 46, 42, 42, WOOD[1]);
  art.repaintOval([46, 46], 41, 41, (_, x, y) =>
    shade(SAND[4], Math.floor(Math.atan2(y - 46, x - 46) * 3.82 + 12) % 2),
  );
  return art.centre(spriteArt(thing, 62), 46, 46).stamp(SPARKLE, 76, 8).stamp(SPARKLE, 6, 74);
});

export function drawChapter(scene: ChapterScene): Drawing {
  const { picture, light } = drawSetting(scene, scene.sky);
  if (scene.backdrop === "shop") stockShelves(picture, []);
  picture.stand(largeFarmer(scene.farmer), 134, FEET, LIT);
  for (const [index, x] of STANDING_XS.entries()) {
    const person = scene.people[index];
    if (person) picture.stand(character(person, 38).mirrored(), x, FEET, LIT);
  }
  if (!light.indoors) drawWeather(picture, scene.sky);
  picture.place(portrait(scene.teller, scene.mood, 112).outlined(SAND[5]), 58, HEIGHT - BAND + 2, LIT);
  picture.rect(0, 0, WIDTH, 8, NIGHT[0]).rect(0, HEIGHT - BAND, WIDTH, BAND, NIGHT[0]);
  picture.place(medallion(scene.closeUp), WIDTH - 50, HEIGHT - BAND + 10, LIT);
  picture.centre(tag(scene.caption, WIDTH - 130, YELLOW[4]), WIDTH / 2, HEIGHT - BAND / 2, LIT);
  return { picture, light };
}

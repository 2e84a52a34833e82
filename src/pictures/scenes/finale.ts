import { plantOldIpe } from "../art/old-ipe.ts";
import { largeFarmer } from "../art/people.ts";
import { SPARKLE } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { townscape } from "../backdrops/square.ts";
import { drawCaption } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import { LIT, SKY, shade, YELLOW } from "../pixels/inks.ts";
import { noise, scatter } from "../pixels/noise.ts";
import type { FinaleScene, Sky, Town } from "../scene.ts";
import { drawCrowd } from "./crowd.ts";

const SPRING_MORNING: Sky = { season: "primavera", weather: "sol", hour: 9 };
const FEET = 214;

const feast = cached((town: Town): Bitmap => {
  // The sky is rays of light, as if the sun had risen behind the tree.
  const land = new Bitmap().fill((x, y) => {
    const ray = Math.floor(Math.atan2(y - 80, x - WIDTH / 2) * 7 + 22) % 2;
    return shade(SKY[1], ray * 2 + Math.floor((y + (x % 2) * 3) / 24));
  });
  land.stamp(townscape(town, SPRING_MORNING.season), 0, 0);
  land.repaintOval([WIDTH / 2, 184], 230, 52, (ink, x, y, reach) => {
    const chance = noise(x >> 1, y);
    return y > 142 && chance > 0.25 + reach * 0.75 ? shade(YELLOW[2], Math.floor(noise(y, x >> 1) * 3)) : ink;
  });
  plantOldIpe(land, [WIDTH / 2, 164], "blooming", 170);
  return land;
});

export function drawFinale({ caption, farmer, people, buildings, landmarks }: FinaleScene): Drawing {
  const picture = startPicture(feast({ buildings, landmarks }));
  drawCrowd(picture, people, { gap: 42, step: 28, feet: FEET - 2, depth: 17 });
  picture.stand(largeFarmer(farmer).outlined(YELLOW[5]), WIDTH / 2, FEET, LIT);
  scatter(110, [0, 0, WIDTH, HEIGHT], (x, y, index) => {
    if (index % 12 === 0) picture.stamp(SPARKLE, x, y, LIT);
    else picture.rect(x, y, 2, 1, shade(YELLOW[4], index % 2) | LIT).rect(x + 1, y + 1, 2, 1, YELLOW[2] | LIT);
  });
  drawCaption(picture, caption);
  return { picture, light: { sky: SPRING_MORNING } };
}

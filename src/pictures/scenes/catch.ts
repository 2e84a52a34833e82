import { largeFarmer } from "../art/people.ts";
import { SPARKLE } from "../art/props.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { drawWeather } from "../backdrops/sky.ts";
import { drawCaption } from "../panels.ts";
import { LIT, SAND, WHITE } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { CatchScene } from "../scene.ts";

const FISH = { x: 236, y: 98, size: 150 };
const SPARKLES = [
  [150, 34],
  [318, 26],
  [330, 140],
  [168, 150],
] as const;
const SPRAY_DROPS = 11;

/** The fish leaps from the water, far larger than whoever caught it. */
export function drawCatch(scene: CatchScene): Drawing {
  const { picture, light } = drawSetting(scene, scene.sky);
  for (let drop = 0; drop < SPRAY_DROPS; drop++) {
    const angle = (Math.PI * drop) / (SPRAY_DROPS - 1);
    const radius = 2 + (drop % 3);
    const x = FISH.x + Math.round(88 * Math.cos(angle));
    const y = FISH.y + 22 + Math.round(44 * Math.sin(angle));
    picture.oval(x, y, radius, radius, WHITE);
  }
  picture.stand(largeFarmer(scene.farmer), 76, 196, LIT);
  if (!light.indoors) drawWeather(picture, scene.sky);
  picture.centre(spriteArt(scene.fish, FISH.size).outlined(SAND[5]), FISH.x, FISH.y, LIT);
  for (const [x, y] of SPARKLES) picture.stamp(SPARKLE, x, y, LIT);
  drawCaption(picture, scene.caption);
  return { picture, light };
}

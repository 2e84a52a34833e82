import { crate } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { drawWeather } from "../backdrops/sky.ts";
import { drawPanels, tag } from "../panels.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { LIT } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { MorningScene } from "../scene.ts";
import { DOORSTEP, farmland, LANE_X } from "./farm.ts";

const MOST_CRATES = 4;

/** Crates stand down the lane, where they hide nothing that the player owns. */
function drawHarvest(picture: Bitmap, harvest: MorningScene["harvest"]): void {
  const crates = harvest.slice(0, MOST_CRATES).map(({ sprite: crop, count }) => ({ crop, label: `${count}` }));
  if (harvest.length > MOST_CRATES)
    crates[MOST_CRATES - 1] = { crop: "basket", label: `+${harvest.length - MOST_CRATES + 1}` };
  for (const [index, { crop, label }] of crates.entries()) {
    const y = 142 + index * 29;
    picture.place(spriteArt(crop, 20), LANE_X, y - 9, LIT).stand(crate(26, 11), LANE_X, y, LIT);
    picture.centre(tag(label, 32), LANE_X, y - 6, LIT);
  }
}

export function drawMorning(scene: MorningScene): Drawing {
  const { sky } = scene;
  const [x, y] = DOORSTEP;
  const picture = farmland(scene);
  if (scene.forced) picture.place(spriteArt("💫", 16), x, y - 26, LIT);
  else picture.place(spriteArt("cup", 11), x + 11, y - 5, LIT);
  drawHarvest(picture, scene.harvest);
  drawWeather(picture, sky);
  drawPanels(picture, scene);
  return { picture, light: { sky } };
}

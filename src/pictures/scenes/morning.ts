import type { Season } from "../../content/vocabulary.ts";
import { largeFarmer } from "../art/people.ts";
import { bush, plantIpe } from "../art/plants.ts";
import { crate, drawTrail, fence, SPARKLE } from "../art/props.ts";
import { countryside } from "../backdrops/distance.ts";
import { HORIZON } from "../backdrops/outdoors.ts";
import { drawWeather, openSky } from "../backdrops/sky.ts";
import type { Drawing } from "../backdrops/stage.ts";
import { drawPanels, tag } from "../panels.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { LIT } from "../pixels/inks.ts";
import { kept } from "../pixels/keep.ts";
import { sprite } from "../pixels/sprites.ts";
import type { MorningScene } from "../scene.ts";

const FARMER_X = 104;
const FEET = 196;
const CRATES_A_ROW = 5;
const MOST_CRATES = 10;

const yard = kept((season: Season): Bitmap => {
  const land = countryside("farm", season, HORIZON).copy();
  land.place(fence(290), 262, 138);
  for (let x = 90; x < 420; x += 16) drawTrail(land, x, 186, 34, 26);
  plantIpe(land, 60, 172, 136);
  return land.place(bush(48), 10, 248).place(bush(40), 394, 246);
});

function drawCrate(picture: Bitmap, x: number, y: number, crop: string, label: string): void {
  picture
    .shadow(x, y - 1, 24)
    .place(sprite(crop, 30), x, y - 13, LIT)
    .place(crate(42, 16), x, y, LIT);
  picture.centre(tag(label, 48), x, y - 9, LIT).stamp(SPARKLE, x + 14, y - 40, LIT);
}

function drawHarvest(picture: Bitmap, harvest: MorningScene["harvest"]): void {
  const crates = harvest.slice(0, MOST_CRATES).map(({ sprite: crop, count }) => ({ crop, label: `×${count}` }));
  if (harvest.length > MOST_CRATES)
    crates[MOST_CRATES - 1] = { crop: "basket", label: `+${harvest.length - MOST_CRATES + 1}` };
  const backRow = crates.length > CRATES_A_ROW ? Math.ceil(crates.length / 2) : 0;
  for (const [index, { crop, label }] of crates.entries()) {
    const [column, columns] = index < backRow ? [index, backRow] : [index - backRow, crates.length - backRow];
    const frontY = backRow > 0 ? FEET + 10 : FEET;
    drawCrate(picture, 266 + (column - (columns - 1) / 2) * 51, index < backRow ? FEET - 34 : frontY, crop, label);
  }
}

export function drawMorning(scene: MorningScene): Drawing {
  const { sky } = scene;
  const picture = openSky(sky, HORIZON).stamp(yard(sky.season), 0, 0);
  const farmer = largeFarmer(scene.farmer);
  picture.place(sprite("hen", 30), 374, 128).stand(farmer, FARMER_X, FEET, LIT);
  if (scene.forced) picture.place(sprite("💫", 22), FARMER_X, FEET - farmer.height, LIT);
  picture.place(sprite(scene.forced ? "💤" : "cup", 16), FARMER_X + 22, FEET - (scene.forced ? 40 : 12), LIT);
  drawHarvest(picture, scene.harvest);
  drawWeather(picture, sky);
  drawPanels(picture, scene);
  return { picture, light: { sky } };
}

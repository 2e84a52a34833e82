import { fruitTree } from "../art/fruit-trees.ts";
import { greenhouse } from "../art/greenhouse.ts";
import { bush } from "../art/plants.ts";
import { fence } from "../art/props.ts";
import { countryside } from "../backdrops/distance.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { drawWeather, openSky } from "../backdrops/sky.ts";
import { drawPanels } from "../panels.ts";
import { type Bitmap, HEIGHT, type Point, WIDTH } from "../pixels/bitmap.ts";
import { LIT, SOIL } from "../pixels/inks.ts";
import type { Grove, OrchardScene } from "../scene.ts";

const HORIZON = 68;

// biome-ignore format: one line a row of trees
const CLOSE_UP: readonly Point[] = [
  [200, 208], [112, 206], [288, 206], [38, 196], [362, 196],
  [100, 134], [300, 134], [36, 118],
];

// biome-ignore format: one line a row of trees
const BY_THE_CABIN: readonly Point[] = [
  [39, 98], [14, 97], [64, 96],
  [26, 82], [52, 81], [77, 80],
  [10, 72], [39, 69],
];

/** Places are filled from the front, and drawn from the back. */
function plantRows(picture: Bitmap, trees: Grove["trees"], places: readonly Point[], size: number): void {
  for (const [index, [x, y]] of [...places.entries()].reverse()) {
    const tree = trees[index];
    if (tree) picture.stand(fruitTree(tree, size), x, y);
  }
}

/** The orchard and the greenhouse as the farm's picture has them. */
export function drawGrove(picture: Bitmap, { trees, benches }: Grove): void {
  plantRows(picture, trees, BY_THE_CABIN, 26);
  if (benches.length > 0) picture.stand(greenhouse(benches, 12), 246, 90, LIT);
}

export function drawOrchard(scene: OrchardScene): Drawing {
  const { sky, trees, benches } = scene;
  const picture = openSky(sky, HORIZON).stamp(countryside(scene.terrain, sky.season, HORIZON), 0, 0);
  picture.place(fence(WIDTH), WIDTH / 2, 96).stand(bush(30), 366, 116);
  if (benches.length > 0) picture.stand(greenhouse(benches, 32), WIDTH / 2, 128, LIT);
  for (const [x, y] of CLOSE_UP) picture.oval(x, y - 1, 15, 5, SOIL[3]).oval(x, y - 1, 11, 3, SOIL[2]);
  plantRows(picture, trees, CLOSE_UP, 72);
  picture.place(bush(34), 10, HEIGHT + 8).place(bush(30), 390, HEIGHT + 6);
  drawWeather(picture, sky);
  drawPanels(picture, scene);
  return { picture, light: { sky } };
}

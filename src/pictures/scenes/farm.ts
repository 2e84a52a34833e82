import type { Season, Terrain } from "../../content/vocabulary.ts";
import { barn, cabin, coop } from "../art/buildings.ts";
import { smallFarmer } from "../art/people.ts";
import { bush, plantIpe, reeds, tree } from "../art/plants.ts";
import { drawPond, drawTrail, fence, rock } from "../art/props.ts";
import { countryside } from "../backdrops/distance.ts";
import { drawWeather, openSky } from "../backdrops/sky.ts";
import type { Drawing } from "../backdrops/stage.ts";
import { isDark } from "../light.ts";
import { clamp, drawPanels, tag } from "../panels.ts";
import { type Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { LIT, WOOD, YELLOW } from "../pixels/inks.ts";
import { kept } from "../pixels/keep.ts";
import { type Area, swell } from "../pixels/noise.ts";
import { sprite } from "../pixels/sprites.ts";
import type { FarmScene } from "../scene.ts";
import { drawField } from "./field.ts";

const HORIZON = 76;
/** The line that the buildings stand on. */
const YARD = 102;
const CABIN_X = 118;
const FIELD: Area = [8, 121, 270, 92];
const MOST_ANIMALS = 12;
const MOST_MACHINES = 8;

function drawPaddock(land: Bitmap): void {
  land.place(fence(92), 352, 128);
  for (const x of [306, 396]) land.rect(x - 1, 122, 4, 86, WOOD[1]).rect(x, 122, 2, 86, WOOD[4]);
  land.oval(380, 136, 10, 5, YELLOW[1]).oval(380, 134, 8, 4, YELLOW[3]).place(fence(92), 352, 214);
}

const homestead = kept(
  (terrain: Terrain, season: Season, cabinLevel: number, coopLevel: number, barnLevel: number): Bitmap => {
    const land = countryside(terrain, season, HORIZON).copy();
    for (let x = CABIN_X - 6; x < WIDTH + 10; x += 6) drawTrail(land, x, 108 + swell(x / 30, 1), 12, 7);
    for (let y = 112; y < HEIGHT + 10; y += 5) drawTrail(land, 291 + 2 * swell(y / 20, 1), y, 10, 9);
    plantIpe(land, 40, YARD + 6, 78);
    land.stand(cabin(cabinLevel), CABIN_X, YARD);
    land.stand(coopLevel > 0 ? coop(coopLevel) : bush(26), 286, YARD - 2);
    if (barnLevel > 0) land.stand(barn(barnLevel), 356, YARD - 1);
    else land.stand(tree(48), 374, YARD - 4).stand(tree(38), 338, YARD - 6);
    if (coopLevel + barnLevel > 0) drawPaddock(land);
    else {
      drawPond(land, 353, 170, 42);
      land.place(reeds(20), 322, 160).place(reeds(16), 388, 166).stand(rock(14), 328, 196).stand(bush(24), 382, 140);
    }
    return land.place(bush(34), 12, HEIGHT + 6).place(bush(30), 388, HEIGHT + 4);
  },
);

function drawAnimals(picture: Bitmap, animals: readonly string[]): void {
  const shown = animals.slice(0, MOST_ANIMALS);
  const columns = shown.length > 6 ? 3 : 2;
  const rows = Math.ceil(shown.length / columns);
  for (const [index, animal] of shown.entries()) {
    const row = Math.floor(index / columns);
    const x = 310 + ((index % columns) + 0.5) * (82 / columns) + (row % 2 ? 3 : -1);
    picture.stand(sprite(animal, columns === 3 ? 22 : 26), x, 138 + ((row + 0.6) * 70) / rows + (index % 2) * 3, LIT);
  }
  if (animals.length > shown.length) picture.place(tag(`+${animals.length - shown.length}`, 40), 380, 214, LIT);
}

function drawMachines(picture: Bitmap, machines: readonly string[]): void {
  const shown = machines.slice(0, MOST_MACHINES);
  // The first four stand along the path, and the rest behind them.
  for (const [index, machine] of [...shown.entries()].reverse()) {
    const row = Math.floor(index / 4);
    picture.stand(sprite(machine, 20), 180 + (index % 4) * 21 + row * 9, YARD - 1 - row * 13, LIT);
  }
}

export function drawFarm(scene: FarmScene): Drawing {
  const { sky } = scene;
  const land = homestead(scene.terrain, sky.season, clamp(scene.cabin, 0, 2), scene.coop, scene.barn);
  const picture = openSky(sky, HORIZON).stamp(land, 0, 0);
  drawMachines(picture, scene.machines);
  drawField(picture, FIELD, scene.plots, scene.sprinklers);
  drawAnimals(picture, scene.animals);
  if (isDark(sky)) picture.glow(CABIN_X + 8, YARD + 5, 48, 13);
  picture.stand(smallFarmer(scene.farmer), CABIN_X + 20, YARD + 12, LIT);
  drawWeather(picture, sky);
  drawPanels(picture, scene);
  return { picture, light: { sky } };
}

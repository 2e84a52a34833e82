import type { Season } from "../../content/vocabulary.ts";
import { drawAvenue } from "../art/avenue.ts";
import { barn, cabin, coop } from "../art/buildings.ts";
import { drawDecoration } from "../art/decoration.ts";
import { smallFarmer } from "../art/people.ts";
import { bush, ipe, reeds, treeArt } from "../art/plants.ts";
import { drawPond, drawTrail, fence, rock } from "../art/props.ts";
import { countryside } from "../backdrops/distance.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { drawWeather, openSky } from "../backdrops/sky.ts";
import { isDark } from "../light.ts";
import { clamp, drawPanels, tag } from "../panels.ts";
import { type Bitmap, HEIGHT, type Point, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { LIT, WOOD, YELLOW } from "../pixels/inks.ts";
import { hasEveryLetter } from "../pixels/lettering.ts";
import { type Rectangle, swell } from "../pixels/noise.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { Farm, FarmScene } from "../scene.ts";
import { drawField } from "./field.ts";
import { drawGrove } from "./orchard.ts";

export const FARM_HORIZON = 68;
/** The line that the buildings stand on. */
const YARD = 110;
const CABIN_X = 118;
const FIELD: Rectangle = [8, 127, 270, 88];
export const DOORSTEP: Point = [CABIN_X + 20, YARD + 11];
export const LANE_X = 291;
const MOST_ANIMALS = 16;
const MOST_MACHINES = 8;
const MOST_PETS = 2;

function drawPaddock(land: Bitmap): void {
  land.place(fence(92), 352, 134);
  for (const x of [306, 396]) land.rect(x - 1, 128, 4, 84, WOOD[1]).rect(x, 128, 2, 84, WOOD[4]);
  land.oval(380, 142, 10, 5, YELLOW[1]).oval(380, 140, 8, 4, YELLOW[3]).place(fence(92), 352, 218);
}

/** The parts of a farm that seldom change. */
type Homestead = Pick<Farm, "terrain" | "cabin" | "coop" | "barn" | "avenue" | "ipeInBloom">;

const homestead = cached((farm: Homestead, season: Season, hasOrchard: boolean): Bitmap => {
  const land = countryside(farm.terrain, season, FARM_HORIZON).copy();
  drawAvenue(land, farm.avenue ?? 0, FARM_HORIZON);
  for (let x = CABIN_X - 6; x < WIDTH + 10; x += 6) drawTrail(land, x, YARD + 6 + swell(x / 30, 1), 12, 7);
  for (let y = YARD + 10; y < HEIGHT + 10; y += 5) drawTrail(land, LANE_X + 2 * swell(y / 20, 1), y, 10, 9);
  land.stand(ipe(56, farm.ipeInBloom), 256, 84);
  if (!hasOrchard) land.stand(treeArt(40), 22, 84).stand(treeArt(34), 56, 78).stand(bush(20), 40, 106);
  land.stand(cabin(farm.cabin), CABIN_X, YARD);
  land.stand(farm.coop > 0 ? coop(farm.coop) : bush(26), 286, YARD - 2);
  if (farm.barn > 0) land.stand(barn(farm.barn), 356, YARD - 1);
  else land.stand(treeArt(48), 374, YARD - 4).stand(treeArt(38), 338, YARD - 6);
  if (farm.coop + farm.barn > 0) drawPaddock(land);
  else {
    drawPond(land, 353, 170, 42);
    land.place(reeds(20), 322, 160).place(reeds(16), 388, 166).stand(rock(14), 328, 196).stand(bush(24), 382, 140);
  }
  return land.place(bush(34), 12, HEIGHT + 6).place(bush(30), 388, HEIGHT + 4);
});

function drawAnimals(picture: Bitmap, animals: readonly string[]): void {
  const shown = animals.slice(0, MOST_ANIMALS);
  const columns = Math.max(2, Math.ceil(shown.length / 4));
  const rows = Math.ceil(shown.length / columns);
  for (const [index, animal] of shown.entries()) {
    const row = Math.floor(index / columns);
    const x = 310 + ((index % columns) + 0.5) * (82 / columns) + (row % 2 ? 3 : -1);
    picture.stand(spriteArt(animal, columns > 2 ? 22 : 26), x, 142 + ((row + 0.6) * 70) / rows + (index % 2) * 3, LIT);
  }
  if (animals.length > shown.length) picture.place(tag(`+${animals.length - shown.length}`, 40), 380, 214, LIT);
}

function drawMachines(picture: Bitmap, machines: readonly string[]): void {
  const shown = machines.slice(0, MOST_MACHINES);
  // The first four stand along the path, and the rest behind them.
  for (const [index, machine] of [...shown.entries()].reverse()) {
    const row = Math.floor(index / 4);
    picture.stand(spriteArt(machine, 20), 180 + (index % 4) * 21 + row * 9, YARD - 1 - row * 16, LIT);
  }
}

/** The farm with all that is on it, before the weather and the panels. */
export function farmland(scene: Farm): Bitmap {
  const { sky, grove, terrain, avenue, ipeInBloom } = scene;
  const levels = { cabin: clamp(scene.cabin, 0, 2), coop: scene.coop, barn: scene.barn };
  const hasOrchard = (grove?.trees.length ?? 0) > 0;
  const land = homestead({ ...levels, terrain, avenue, ipeInBloom }, sky.season, hasOrchard);
  const picture = openSky(sky, FARM_HORIZON).stamp(land, 0, 0);
  if (grove) drawGrove(picture, grove);
  drawDecoration(picture, scene.decoration, ["sky", "hill", "garden", "yard"]);
  drawDecoration(picture, scene.decoration, ["roof"], YARD - cabin(levels.cabin).height);
  drawMachines(picture, scene.machines);
  drawField(picture, FIELD, scene.plots, scene.sprinklers);
  drawDecoration(picture, scene.decoration, ["field"]);
  drawAnimals(picture, scene.animals);
  if (isDark(sky)) picture.glow(CABIN_X + 8, YARD + 5, 48, 13);
  for (const [index, pet] of (scene.pets ?? []).slice(0, MOST_PETS).entries()) {
    picture.stand(spriteArt(pet, 22), CABIN_X - 8 - index * 23, DOORSTEP[1] + 2, LIT);
  }
  picture.stand(smallFarmer(scene.farmer), ...DOORSTEP, LIT);
  return picture;
}

export function drawFarm(scene: FarmScene): Drawing {
  const { sky } = scene;
  const picture = farmland(scene);
  drawWeather(picture, sky);
  // The caption holds a name that the player chose. Half of one is worse than none, and the message has it whole.
  drawPanels(picture, { ...scene, caption: hasEveryLetter(scene.caption) ? scene.caption : "" });
  return { picture, light: { sky } };
}

import { LAST_STAGE } from "../../content/landmarks.ts";
import { masonry } from "../art/buildings.ts";
import { distantLandmark, landmarkUnderWay } from "../art/landmarks/landmarks.ts";
import { drawBunting, FESTIVE } from "../art/landmarks/parts.ts";
import { character, largeFarmer } from "../art/people.ts";
import { bush, treeArt } from "../art/plants.ts";
import { crate, drawTrail, SPARKLE } from "../art/props.ts";
import { countryside, ripple } from "../backdrops/distance.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { openSky } from "../backdrops/sky.ts";
import { FAIR_DAY } from "../light.ts";
import { drawCaption } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { CLAY, LIT, SAND, STONE, WATER, WOOD } from "../pixels/inks.ts";
import { inTurn, scatter, swell } from "../pixels/noise.ts";
import type { WorkPartyScene } from "../scene.ts";

const HORIZON = 104;
const MIDDLE = WIDTH / 2;
/** The line that the building stands on. */
const BASE = 190;
const FEET = 212;
/** The farmer's place, and then the others', from the building outwards. */
const CREW_XS = [108, 292, 66, 334, 26, 374];

function drawRiver(land: Bitmap, middle: number): void {
  for (const [grow, ink] of [
    [4, SAND[1]],
    [0, WATER[3]],
  ] as const) {
    for (let y = HORIZON; y < HEIGHT; y++) {
      const half = 1 + (y - HORIZON) * (0.38 + grow / 100);
      land.rect(middle + swell(y / 14, 3) * 5 - half, y, half * 2, 1, ink);
    }
  }
  ripple(land, [middle - 24, 160, 40, 80], 16);
}

const grounds = cached((id: WorkPartyScene["id"]): Bitmap => {
  const land = countryside("meadow", FAIR_DAY.season, HORIZON).copy();
  for (let x = 0; x <= WIDTH; x += 8) drawTrail(land, x, FEET - 8 + 3 * swell(x / 40, 2), 14, 13);
  drawTrail(land, MIDDLE, BASE, 92, 20);
  if (id === "ponte" || id === "moinho") drawRiver(land, id === "ponte" ? MIDDLE : MIDDLE - 36);
  if (id === "estacao") {
    land.rect(0, BASE - 11, WIDTH, 10, STONE[2]);
    for (let x = 8; x < WIDTH; x += 10) land.rect(x, BASE - 9, 6, 8, WOOD[3]);
    land.rect(0, BASE - 7, WIDTH, 2, STONE[5]);
  }
  return land.place(bush(34), 10, HEIGHT + 8).place(bush(30), 390, HEIGHT + 6);
});

/** The stacks shrink as the building takes them up. */
function drawSupplies(picture: Bitmap, stage: number): void {
  const left = LAST_STAGE - stage;
  const planks = new Bitmap(38, 3 + left * 3).fill((_, y) => WOOD[y % 3 === 2 ? 2 : 4]);
  picture.stand(masonry(28, 4 + left * 4, [8, 4], CLAY[3]).outlined(), 92, BASE - 18);
  picture.stand(planks.outlined(), 306, BASE - 20).stand(crate(16, 14), 340, BASE - 24);
}

function drawFeast(picture: Bitmap): void {
  drawBunting(picture, [0, 2], MIDDLE, 18, 9);
  drawBunting(picture, [MIDDLE, 2], MIDDLE, 18, 9);
  scatter(60, [0, 24, WIDTH, 150], (x, y, index) => {
    if (index % 8 === 0) picture.stamp(SPARKLE, x, y, LIT);
    else picture.rect(x, y, 2, 2, inTurn(FESTIVE, index) | LIT);
  });
}

export function drawWorkParty({ id, level, stage, standing, farmer, people, caption }: WorkPartyScene): Drawing {
  const picture = openSky(FAIR_DAY, HORIZON).stamp(grounds(id), 0, 0);
  const others = standing.filter((landmark) => landmark.id !== id);
  for (const [index, x] of [116, 284, 82, 318, 48, 352, 15, 385].entries()) {
    const other = others[index];
    picture.stand(other ? distantLandmark(other.id, other.level) : treeArt(26), x, HORIZON + 20 + (index & 2) * 3);
  }
  if (stage < LAST_STAGE) drawSupplies(picture, stage);
  picture.place(landmarkUnderWay(id, level, stage), MIDDLE, BASE);
  const crew = [...(farmer ? [largeFarmer(farmer)] : []), ...people.map((person) => character(person, 38))];
  for (const [index, x] of CREW_XS.entries()) {
    const figure = crew[index];
    if (figure) picture.stand(x > MIDDLE ? figure.mirrored() : figure, x, FEET + (index & 2) * 3, LIT);
  }
  if (stage === LAST_STAGE) drawFeast(picture);
  drawCaption(picture, caption);
  return { picture, light: { sky: FAIR_DAY } };
}

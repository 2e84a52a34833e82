import { setImmediate } from "node:timers/promises";
import { cabin } from "./art/buildings.ts";
import { cropArt } from "./art/crops.ts";
import { ipe, treeArt } from "./art/plants.ts";
import { countryside, turf } from "./backdrops/distance.ts";
import { openSky } from "./backdrops/sky.ts";
import { FAIR_DAY } from "./light.ts";
import { TEXT } from "./panels.ts";
import { GROUND } from "./pixels/inks.ts";
import { lettering } from "./pixels/lettering.ts";
import { spriteArt } from "./pixels/sprites.ts";
import { FARM_HORIZON } from "./scenes/farm.ts";
import { coast } from "./scenes/island.ts";

const STEPS = [
  () => lettering("0123456789", TEXT, 400),
  () => lettering("abcdefghijklmnopqrstuvwxyz", TEXT, 400),
  () => spriteArt("seedling", 27),
  () => spriteArt("⚔️", 28),
  () => cabin(0),
  () => treeArt(48),
  () => ipe(56, false),
  () => turf(GROUND[3]),
  () => openSky(FAIR_DAY, FARM_HORIZON),
  () => countryside("farm", FAIR_DAY.season, FARM_HORIZON),
  () => cropArt("carrot", 2, 36),
  coast,
];

/** Drawing code is slow the first time that it runs. This runs it in small steps, and lets commands in between them. */
export async function warmUp(): Promise<void> {
  for (const step of STEPS) {
    await setImmediate();
    step();
  }
  await setImmediate();
}

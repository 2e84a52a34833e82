import { character, largeFarmer } from "../art/people.ts";
import { counter, stockShelves } from "../backdrops/indoors.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { drawWeather } from "../backdrops/sky.ts";
import { isDark } from "../light.ts";
import { drawPanels, MARGIN, PLAQUE_HEIGHT, strip, TEXT } from "../panels.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { LIT } from "../pixels/inks.ts";
import { lettering } from "../pixels/lettering.ts";
import { rimmedSprite, spriteArt } from "../pixels/sprites.ts";
import type { Person, SiteScene } from "../scene.ts";

const MOST_PEOPLE = 4;
const MOST_THINGS = 8;
const FARMER_X = 66;
const FEET = 202;

/** Returns where the group ends. */
function drawPeople(picture: Bitmap, people: readonly Person[], left: number, feet: number): number {
  const step = 44;
  for (const [index, person] of people.entries()) {
    picture.stand(character(person, 38), left + index * step, feet - (index % 2) * 6, LIT);
  }
  return left + (people.length - 0.5) * step;
}

/** Spread over the ground to the right of `left`, in two rows if there are many. */
function drawThings(picture: Bitmap, things: readonly string[], left: number, art: typeof spriteArt): void {
  const step = Math.min(56, (386 - left) / (things.length + 1));
  const middle = (left + 386) / 2;
  const size = step < 22 ? 30 : 34;
  for (const [index, thing] of things.entries()) {
    const x = middle + (index - (things.length - 1) / 2) * step;
    picture.stand(art(thing, size), x, index % 2 ? FEET - 26 : FEET + 2, LIT);
  }
}

function drawFinds(picture: Bitmap, things: readonly string[]): void {
  for (const [index, thing] of things.entries()) {
    picture.stand(spriteArt(thing, 22), FARMER_X + 40 + index * 17, FEET + (index % 2 ? -2 : 11), LIT);
  }
}

function drawShop(picture: Bitmap, people: readonly Person[], stock: readonly string[]): void {
  stockShelves(picture, stock);
  drawPeople(picture, people, 184 - people.length * 12, FEET - 18);
  picture.place(counter(), 204, FEET + 2);
}

export function drawSite(scene: SiteScene): Drawing {
  const { picture, light } = drawSetting(scene, scene.sky);
  const people = scene.people.slice(0, MOST_PEOPLE);
  const things = scene.things.slice(0, MOST_THINGS);
  if (!light.indoors && isDark(scene.sky)) picture.glow(FARMER_X, FEET - 3, 46, 16);
  if (scene.backdrop === "shop") drawShop(picture, people, things);
  else if (scene.village) {
    // People stand to the right and finds lie low, so that nothing hides the tree.
    drawPeople(picture, people, 406 - people.length * 44, FEET + 16);
    drawFinds(picture, things);
  } else {
    const groupEnd = drawPeople(picture, people, FARMER_X + 50, FEET - 4);
    drawThings(picture, things, groupEnd, scene.backdrop === "cave" ? rimmedSprite : spriteArt);
  }
  picture.stand(largeFarmer(scene.farmer), FARMER_X, FEET, LIT);
  if (!light.indoors) drawWeather(picture, scene.sky);
  if (scene.floor !== undefined) {
    const depth = strip(spriteArt("🪜", 15), lettering(`${scene.floor}`, TEXT, 60));
    picture.stamp(depth, MARGIN, MARGIN + PLAQUE_HEIGHT + 2, LIT);
  }
  drawPanels(picture, scene);
  return { picture, light };
}

import { smallFarmer } from "../art/people.ts";
import { POINTER } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { drawWeather } from "../backdrops/sky.ts";
import { drawLines, MARGIN, skyIcon, strip, TEXT } from "../panels.ts";
import { type Bitmap, type Point, WIDTH } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import { LIT, OUTLINE, SAND, STONE, WHITE, YELLOW } from "../pixels/inks.ts";
import { lettering, twoLines } from "../pixels/lettering.ts";
import { greySprite, spriteArt } from "../pixels/sprites.ts";
import type { Farmer, MapRegion, MapScene } from "../scene.ts";
import { island, type Layout, layOut } from "./island.ts";

const MOST_REGIONS = 12;
const TOKEN = 20;
const LINE_SPACING = 13;

function drawPlaces(picture: Bitmap, { places, locked }: MapRegion, [x, y]: Point, room: number): void {
  // Where the player is comes first, so that it is never among those left out.
  const shown = places.toSorted((one, other) => Number(other.here) - Number(one.here)).slice(0, room / TOKEN);
  for (const [index, { sprite: sign, here }] of places.filter((place) => shown.includes(place)).entries()) {
    const middle = x + (index - (shown.length - 1) / 2) * TOKEN;
    picture.slab(middle - 9.5, y - 9.5, 19, 19, (here ? YELLOW[0] : SAND[0]) | LIT);
    picture.slab(middle - 8.5, y - 8.5, 17, 17, (here ? YELLOW[4] : SAND[5]) | LIT);
    picture.centre((locked ? greySprite : spriteArt)(sign, 14), middle, y, LIT);
  }
}

function drawRegion(picture: Bitmap, region: MapRegion, [x, y]: Point, layout: Layout, farmer: Farmer): void {
  const { name, emoji, here, locked } = region;
  const isRoomy = layout.cellHeight > 80;
  const emblem = (locked ? greySprite : spriteArt)(emoji, isRoomy ? 30 : 22);
  if (here) picture.oval(x, y - 3, 33, 11, YELLOW[1] | LIT).oval(x, y - 4, 32, 10, YELLOW[4] | LIT);
  picture.stand(emblem, here ? x + 11 : x, y, LIT);
  if (locked) picture.place(spriteArt("🔒", 16), x + 12, y + 1, LIT);
  if (here) {
    const figure = smallFarmer(farmer);
    picture.stand(figure, x - 14, y, LIT).place(POINTER, x - 14, y - figure.height - 1, LIT);
  }
  const ink = here ? YELLOW[4] : locked ? STONE[4] : WHITE;
  const room = layout.cellWidth - 8;
  const lines = isRoomy ? twoLines(name, ink, room) : [lettering(name, ink, room)];
  const height = lines.length * LINE_SPACING + 4;
  const width = Math.max(0, ...lines.map((line) => line.width)) + 7;
  picture.slab(x - width / 2, y + 1, width, height, OUTLINE | LIT);
  drawLines(picture, lines, x, y, LINE_SPACING);
  drawPlaces(picture, region, [x, y + height + 11], room);
}

export function drawMap({ sky, title, farmer, regions: everyRegion }: MapScene): Drawing {
  const regions = everyRegion.slice(0, MOST_REGIONS);
  const layout = layOut(regions.length);
  const picture = startPicture(island(regions.map(({ terrain }) => terrain)));
  drawWeather(picture, sky);
  picture.stamp(strip(skyIcon(sky), lettering(title, TEXT, WIDTH - 40)), MARGIN, MARGIN, LIT);
  for (const [index, spot] of layout.spots.entries()) {
    const region = regions[index];
    if (region) drawRegion(picture, region, spot, layout, farmer);
  }
  return { picture, light: { sky } };
}

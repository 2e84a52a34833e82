import { drawDecoration } from "../art/decoration.ts";
import { FAIR_DAY, type Light } from "../light.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import type { Setting, Sky } from "../scene.ts";
import { caveFloor } from "./cave.ts";
import { cabinRoom, parlour, shopFloor } from "./indoors.ts";
import { HORIZON, landscape, seaside } from "./outdoors.ts";
import { drawWeather, openSky } from "./sky.ts";
import { SQUARE_HORIZON, square } from "./square.ts";
import { WORKPLACES } from "./workplaces.ts";

/** A picture, and the light that will colour it. */
export interface Drawing {
  picture: Bitmap;
  light: Light;
}

const ROOMS = { cabin: cabinRoom, house: parlour, shop: shopFloor };

function outdoors(land: Bitmap, sky: Sky, horizon: number): Drawing {
  return { picture: openSky(sky, horizon).stamp(land, 0, 0), light: { sky } };
}

/** A backdrop seen from the side, with its ground free for figures. */
export function drawSetting(
  { backdrop, facade = "house", floor = 1, village, decoration }: Setting,
  sky: Sky,
): Drawing {
  if (village) return outdoors(square(village, sky.season), sky, SQUARE_HORIZON);
  switch (backdrop) {
    case "cave":
      return { picture: startPicture(caveFloor(floor)), light: { sky: FAIR_DAY, indoors: true } };
    case "cabin":
    case "house":
    case "shop": {
      const outside = openSky(sky, HORIZON);
      drawWeather(outside, sky);
      const room = (backdrop === "house" && WORKPLACES[facade]) || ROOMS[backdrop];
      const picture = outside.stamp(room(), 0, 0);
      drawDecoration(picture, decoration, ["floor", "wall", "mantel", "ceiling", "corner", "lounge"]);
      return { picture, light: { sky, indoors: true } };
    }
    case "beach":
      return outdoors(seaside(), sky, HORIZON);
    default:
      return outdoors(landscape(backdrop, sky.season), sky, HORIZON);
  }
}

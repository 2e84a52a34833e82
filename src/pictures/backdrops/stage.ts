import { FAIR_DAY, type Light } from "../light.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import type { Setting, Sky } from "../scene.ts";
import { drawDecoration } from "../scenes/decoration.ts";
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

/** A backdrop seen from the side, with its ground free for figures. */
export function stage({ backdrop, facade = "house", floor = 1, village, decoration }: Setting, sky: Sky): Drawing {
  if (village) {
    const land = square(village, sky.season);
    return { picture: openSky(sky, SQUARE_HORIZON).stamp(land, 0, 0), light: { sky } };
  }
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
      return { picture: openSky(sky, HORIZON).stamp(seaside(), 0, 0), light: { sky } };
    default:
      return { picture: openSky(sky, HORIZON).stamp(landscape(backdrop, sky.season), 0, 0), light: { sky } };
  }
}

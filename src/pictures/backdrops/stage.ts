import { FAIR_DAY, type Light } from "../light.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import type { Backdrop, Sky } from "../scene.ts";
import { cabinRoom, cavern, parlour, shopFloor } from "./indoors.ts";
import { HORIZON, landscape, seaside } from "./outdoors.ts";
import { drawWeather, openSky } from "./sky.ts";

/** A picture, and the light that will colour it. */
export interface Drawing {
  picture: Bitmap;
  light: Light;
}

const FLOORS_PER_STRATUM = 5;
const ROOMS = { cabin: cabinRoom, house: parlour, shop: shopFloor };

/** A backdrop seen from the side, with its ground free for figures. */
export function stage(backdrop: Backdrop, sky: Sky, floor = 1): Drawing {
  switch (backdrop) {
    case "cave": {
      const stratum = Math.floor(Math.max(0, floor - 1) / FLOORS_PER_STRATUM);
      return { picture: startPicture(cavern(stratum)), light: { sky: FAIR_DAY, indoors: true } };
    }
    case "cabin":
    case "house":
    case "shop": {
      const outside = openSky(sky, HORIZON);
      drawWeather(outside, sky);
      return { picture: outside.stamp(ROOMS[backdrop](), 0, 0), light: { sky, indoors: true } };
    }
    case "beach":
      return { picture: openSky(sky, HORIZON).stamp(seaside(), 0, 0), light: { sky } };
    default:
      return { picture: openSky(sky, HORIZON).stamp(landscape(backdrop, sky.season), 0, 0), light: { sky } };
  }
}

import type { Weather } from "../../content/vocabulary.ts";
import { isDark } from "../light.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import { CLEAR, type Ink, LIT, ORANGE, SKY, SNOW, STONE, shade, WATER, WHITE, YELLOW } from "../pixels/inks.ts";
import { noise, scatter } from "../pixels/noise.ts";
import type { Sky } from "../scene.ts";

const CLOUDS: Record<Weather, { count: number; ink: Ink }> = {
  sol: { count: 4, ink: WHITE },
  geada: { count: 4, ink: WHITE },
  nublado: { count: 9, ink: SNOW[4] },
  chuva: { count: 12, ink: SNOW[2] },
  tempestade: { count: 14, ink: STONE[3] },
};

/** The panels cover the top of the picture, so the sun and the moon stay under this line. */
const ZENITH = 38;

const cloud = cached((width: number, ink: Ink): Bitmap => {
  const height = Math.round(width * 0.32);
  const art = new Bitmap(width, height);
  for (const [drop, tone] of [
    [0, shade(ink, -1)],
    [-3, ink],
  ] as const) {
    art.oval(width * 0.2, height * 0.9 + drop, width * 0.2, height * 0.35, tone);
    art.oval(width * 0.44, height * 0.72 + drop, width * 0.21, height * 0.55, tone);
    art.oval(width * 0.65, height * 0.8 + drop, width * 0.17, height * 0.42, tone);
    art.oval(width * 0.83, height * 0.95 + drop, width * 0.17, height * 0.3, tone);
  }
  return art;
});

const gradient = cached(
  (horizon: number): Bitmap =>
    new Bitmap().fill((x, y) => {
      const dither = (x + y) % 2 ? 0 : 2;
      return shade(SKY[0], Math.floor(((y + dither) / horizon) * 6.6));
    }),
);

/** How far across the sky the sun or the moon has come. */
function courseX(hour: number, isNight: boolean): number {
  return isNight ? 170 + (hour - 19) * 16 : 160 + (hour - 6) * 13;
}

function drawSun(picture: Bitmap, hour: number, horizon: number): void {
  const height = Math.sin(((hour - 6) / 12) * Math.PI);
  const rise = Math.max(ZENITH, horizon * 0.62);
  const [x, y] = [courseX(hour, false), rise - height * (rise - ZENITH)];
  picture.repaintOval([x, y], 17, 17, (ink) => shade(ink, 1));
  picture.oval(x, y, 11, 11, (height < 0.3 ? ORANGE[5] : YELLOW[4]) | LIT).oval(x, y, 9, 9, YELLOW[5] | LIT);
}

function drawStars(picture: Bitmap, horizon: number): void {
  scatter(70, [0, 0, WIDTH, horizon * 0.85], (x, y, index) => {
    if (index % 9 === 0) picture.rect(x - 1, y, 3, 1, SNOW[0] | LIT).rect(x, y - 1, 1, 3, SNOW[0] | LIT);
    picture.dot(x, y, (index % 3 ? SNOW[1] : YELLOW[5]) | LIT);
  });
}

/** Stars alone, with no moon or cloud to be mistaken for a piece of the game. */
export const starfield = cached((): Bitmap => {
  const picture = gradient(HEIGHT).copy();
  drawStars(picture, HEIGHT);
  return picture;
});

function drawNight(picture: Bitmap, hour: number, horizon: number): void {
  drawStars(picture, horizon);
  const moon = new Bitmap(18, 18).oval(9, 9, 9, 9, YELLOW[5]).oval(14, 6, 7.5, 7.5, CLEAR);
  picture.centre(moon, courseX(hour, true), ZENITH, LIT);
}

const skyLayer = cached((weather: Weather, hour: number, isNight: boolean, horizon: number): Bitmap => {
  const picture = gradient(horizon).copy();
  if (weather !== "chuva" && weather !== "tempestade") (isNight ? drawNight : drawSun)(picture, hour, horizon);
  const { count, ink } = CLOUDS[weather];
  for (let index = 0; index < count; index++) {
    const x = (((index + noise(index, 3) * 0.6) / count) * WIDTH + hour * 5) % WIDTH;
    const hidesSun = weather === "sol" && Math.abs(x - courseX(hour, isNight)) < 40;
    if (!hidesSun) picture.centre(cloud(40 + (index % 3) * 14, ink), x, 24 + noise(index, 8) * horizon * 0.3);
  }
  if (weather === "tempestade") {
    const bolt = YELLOW[5] | LIT;
    picture.line([232, 28], [222, 44], bolt, 2).line([222, 44], [231, 44], bolt, 2);
    picture.line([231, 44], [216, horizon], bolt, 2);
  }
  return picture;
});

/** A new picture with nothing in it but the sky. */
export function openSky(sky: Sky, horizon: number): Bitmap {
  return startPicture(skyLayer(sky.weather, sky.hour, isDark(sky), horizon));
}

/** Rain, sleet or fireflies, over whatever is drawn so far. */
export function drawWeather(picture: Bitmap, sky: Sky): void {
  const everywhere = [0, 0, WIDTH, HEIGHT] as const;
  if (sky.weather === "chuva" || sky.weather === "tempestade") {
    const [drops, slant] = sky.weather === "chuva" ? [110, 2] : [170, 4];
    scatter(drops, everywhere, (x, y) => picture.line([x, y], [x - slant, y + 6], WATER[5]), sky.hour);
  } else if (sky.weather === "geada") {
    scatter(90, everywhere, (x, y, index) => picture.rect(x, y, 1 + (index % 2), 1 + (index % 2), WHITE), sky.hour);
  } else if (isDark(sky) && sky.season !== "inverno") {
    const overGrass = [0, HEIGHT / 2, WIDTH, HEIGHT / 2] as const;
    scatter(16, overGrass, (x, y) => picture.glow(x + 1, y + 1, 4, 4).rect(x, y, 2, 2, YELLOW[5] | LIT), sky.hour);
  }
}

import { createCanvas, loadImage } from "@napi-rs/canvas";
import { createPainter } from "../../src/pictures/painter.ts";

const painter = createPainter();

/** Paints a scene and reads it back with a PNG decoder that is not ours. */
export async function pixelsOf(scene, [x, y, width, height] = [0, 0, 800, 480]) {
  const image = await loadImage(await painter.paint(scene));
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, -x, -y);
  return Buffer.from(context.getImageData(0, 0, width, height).data);
}

/** How many different pictures the scenes make, within an area if one is given. */
export async function countLooks(scenes, area) {
  const looks = new Set();
  for (const scene of scenes) looks.add((await pixelsOf(scene, area)).toString("latin1"));
  return looks.size;
}

export function brightness(pixels) {
  let sum = 0;
  for (let at = 0; at < pixels.length; at += 4) sum += pixels[at] + pixels[at + 1] + pixels[at + 2];
  return sum / (pixels.length * 0.75);
}

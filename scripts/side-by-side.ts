import { createCanvas, loadImage } from "@napi-rs/canvas";

const GAP = 12;
const BACKGROUND = "#1e1f22";

/** One PNG of several screenshots, from left to right. */
export async function sideBySide(shots: readonly Buffer[]): Promise<Buffer> {
  const images = await Promise.all(shots.map((shot) => loadImage(shot)));
  const canvas = createCanvas(
    images.reduce((width, image) => width + image.width + GAP, GAP),
    Math.max(...images.map(({ height }) => height)) + 2 * GAP,
  );
  const context = canvas.getContext("2d");
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, canvas.width, canvas.height);
  let left = GAP;
  for (const image of images) {
    context.drawImage(image, left, GAP);
    left += image.width + GAP;
  }
  return canvas.encode("png");
}

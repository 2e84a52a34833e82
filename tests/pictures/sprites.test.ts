import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { drawnEntries } from "../../src/content/drawn-entries.ts";
import { plantOf, spriteMistake } from "../../src/content/sprites.ts";
import { SHAPES } from "../../src/generated/shapes.ts";
import { cropArt } from "../../src/pictures/art/crops.ts";
import { layersOf } from "../../src/pictures/pixels/layers.ts";
import { shaded } from "../../src/pictures/pixels/shading.ts";
import { spriteImage } from "../../src/pictures/sprite-image.ts";

const entries = drawnEntries();

test("every built-in entry has a sprite", () => {
  expect(entries.length).toBeGreaterThan(380);
  expect(entries.filter(({ sprite }) => !sprite)).toEqual([]);
});

test("any two built-in entries differ in at least 30 pixels", () => {
  const drawn = entries.map(({ id, sprite }) => ({ id, pixels: shaded(sprite, 30).pixels }));
  const isAlike = (one, other) => {
    let differences = 0;
    for (let at = 0; at < one.length && differences < 30; at++) if (one[at] !== other[at]) differences++;
    return differences < 30;
  };
  const alike = drawn.flatMap((one, index) =>
    drawn.slice(0, index).flatMap((other) => (isAlike(one.pixels, other.pixels) ? [`${one.id} ${other.id}`] : [])),
  );
  expect(alike).toEqual([]);
});

test("each stage of each crop looks different, even in the smallest plot", () => {
  for (const { crops } of builtInWorlds().all) {
    const looks = crops.all.flatMap(({ sprite }) =>
      [0, 1, 2, 3].map((stage) => cropArt(sprite, stage, 22).pixels.join()),
    );
    expect(new Set(looks).size).toBe(crops.all.length * 4);
  }
});

test("every shape can be drawn", () => {
  for (const name of SHAPES.keys()) {
    expect(layersOf(name).length, name).toBeGreaterThan(0);
    expect(spriteMistake(plantOf(name)), name).toBeUndefined();
  }
});

test("a sprite's image is 128 pixels a side, on a transparent ground", async () => {
  const image = await loadImage(spriteImage("egg red").png);
  const context = createCanvas(128, 128).getContext("2d");
  context.drawImage(image, 0, 0);
  expect([image.width, image.height]).toEqual([128, 128]);
  expect([...context.getImageData(0, 0, 1, 1).data]).toEqual([0, 0, 0, 0]);
  expect([...context.getImageData(64, 64, 1, 1).data]).toEqual([0xee, 0x3a, 0x34, 255]);
});

test("an image's hash follows its look, and not its wording", () => {
  expect(spriteImage("Jar,  red3").hash).toBe(spriteImage("jar").hash);
  expect(spriteImage("jar blue").hash).not.toBe(spriteImage("jar").hash);
});

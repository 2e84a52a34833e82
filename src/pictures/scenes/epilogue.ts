import { plantOldIpe } from "../art/old-ipe.ts";
import { largeFarmer } from "../art/people.ts";
import { SPARKLE } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { openSky } from "../backdrops/sky.ts";
import { townscape } from "../backdrops/square.ts";
import { drawCaption } from "../panels.ts";
import { Bitmap, HEIGHT, type Point, WIDTH } from "../pixels/bitmap.ts";
import { LIT, ORANGE, OUTLINE, PINK, RED, TEAL, WHITE, WOOD, YELLOW } from "../pixels/inks.ts";
import { inTurn, noise, scatter } from "../pixels/noise.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { EpilogueScene, Sky } from "../scene.ts";
import { drawCrowd } from "./crowd.ts";

const SPRING_NIGHT: Sky = { season: "primavera", weather: "sol", hour: 21 };
const MIDDLE = WIDTH / 2;
const FEET = 212;
const COILS = 2;
const SEGMENTS = 420;

/** Along the serpent from its tail, at 0. It winds up the tree, and `depth` is positive in front of it. */
function coilAt(along: number): { x: number; y: number; depth: number } {
  const angle = (along * COILS + 0.12) * 2 * Math.PI;
  const depth = Math.cos(angle);
  return { x: MIDDLE - Math.sin(angle) * (46 + along * 84), y: 126 - along * 106 + depth * 24, depth };
}

function drawCoils(picture: Bitmap, side: 1 | -1): void {
  for (const [ink, girth] of [
    [RED[2], 1],
    [ORANGE[3], 0.72],
    [YELLOW[5], 0.3],
  ] as const) {
    for (let segment = 0; segment <= SEGMENTS; segment++) {
      const { x, y, depth } = coilAt(segment / SEGMENTS);
      if (depth * side < -0.1) continue;
      const radius = (2 + Math.min(1, (2 * segment) / SEGMENTS) * 4.5) * girth;
      picture.oval(x, y, radius, radius, ink | LIT);
      if (segment % 5 === 0 && girth > 0.5) picture.rect(x, y - radius - noise(segment) * 5, 2, 6, ink | LIT);
    }
  }
}

function drawSerpentsHead(picture: Bitmap): void {
  const { x, y } = coilAt(1);
  const head = new Bitmap(30, 24).oval(17, 14, 11, 8, ORANGE[3]).oval(8, 16, 8, 5, ORANGE[3]);
  for (const spike of [15, 20, 25]) head.taper(spike, spike / 5 - 3, 1, 6, 9, YELLOW[3]);
  head.oval(11, 19, 8, 2, YELLOW[5]).oval(14, 12, 3.5, 3.5, WHITE).rect(12, 11, 3, 3, OUTLINE);
  head.line([2, 17], [11, 18], RED[1]).line([11, 18], [14, 16], RED[1]);
  picture.centre(head.outlined(RED[2]), x - 8, y - 3, LIT);
}

function drawLanterns(picture: Bitmap, [fromX, fromY]: Point, [toX, toY]: Point): void {
  for (let step = 0; step <= 160; step++) {
    const along = step / 160;
    const [x, y] = [fromX + (toX - fromX) * along, fromY + (toY - fromY) * along + Math.sin(along * Math.PI) * 16];
    picture.dot(x, y, WOOD[4]);
    if (step % 20 !== 10) continue;
    const paper = inTurn([RED[4], YELLOW[3], TEAL[4], PINK[4]], (step - 10) / 20);
    picture.oval(x, y + 5, 4, 5, paper | LIT).oval(x, y + 5, 1.5, 3, YELLOW[5] | LIT);
  }
}

/** The village by night. As the tale goes on, the basket is brought out and the serpent of fire comes up. */
export function drawEpilogue({ caption, progress, farmer, people, buildings, landmarks }: EpilogueScene): Drawing {
  const hasSerpent = progress > 0.5;
  const picture = openSky(SPRING_NIGHT, 120).stamp(townscape({ buildings, landmarks }, SPRING_NIGHT.season), 0, 0);
  picture.glow(MIDDLE, 190, 215, 48);
  drawLanterns(picture, [0, 96], [MIDDLE - 20, 104]);
  drawLanterns(picture, [MIDDLE + 20, 104], [WIDTH, 96]);
  if (hasSerpent) drawCoils(picture, -1);
  const tree = new Bitmap();
  plantOldIpe(tree, [MIDDLE, 164], "blooming", 150);
  picture.stamp(tree, 0, 0, LIT);
  if (hasSerpent) {
    drawCoils(picture, 1);
    drawSerpentsHead(picture);
  }
  drawCrowd(picture, people, { gap: 58, step: 25, feet: FEET, depth: 18 });
  picture.stand(largeFarmer(farmer).outlined(YELLOW[5]), MIDDLE - 17, FEET, LIT);
  if (progress > 0.25) picture.stand(spriteArt("seventh-basket", 36), MIDDLE + 19, FEET, LIT);
  scatter(Math.round(progress * 70), [0, 0, WIDTH, HEIGHT - 60], (x, y, index) => {
    if (index % 6 === 0) picture.stamp(SPARKLE, x, y, LIT);
    else picture.rect(x, y, 2, 1, YELLOW[4] | LIT);
  });
  drawCaption(picture, caption);
  return { picture, light: { sky: SPRING_NIGHT } };
}

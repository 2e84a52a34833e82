// A stepped run as a picture. A still frame cannot show motion, so it draws where things are going.

import type { Param } from "../../content/phrase.ts";
import type { FrameScene } from "../../pictures/scene.ts";
import { FIELD, type FieldPoint, PLAYER, SWARM, UNITS_PER_PIXEL, ZONE } from "../../services/arcade/field.ts";
import { isSafe, type Run } from "../../services/arcade/simulation.ts";
import { type Forecast, STEP_TICKS } from "../../services/arcade/steps.ts";
import { barsOf, isShielded, livingLocusts, shareAlive } from "../../services/arcade/swarm.ts";
import type { Picture } from "../screen.ts";

type Box = FrameScene["boxes"][number];

const COLOURS = {
  zone: "#123329",
  bar: "#6f6c99",
  life: "#86d72f",
  spentLife: "#3d3a5e",
  shot: "#ffe45e",
  enemyShot: "#ff5c9e",
  trail: "#b01355",
  safeStop: "#b2f2e0",
  riskyStop: "#ff822d",
};

/** Centred on a point of the field, and measured in pixels. */
function box({ x, y }: FieldPoint, width: number, height: number, colour: string): Box {
  const [across, down] = [width * UNITS_PER_PIXEL, height * UNITS_PER_PIXEL];
  return { x: x - across / 2, y: y - down / 2, width: across, height: down, colour };
}

function scenery(run: Run): Box[] {
  const top = ZONE.top - PLAYER.reach.y;
  const { left, right } = barsOf(run.swarm);
  return [
    { x: 0, y: top, width: FIELD.width, height: FIELD.height - top, colour: COLOURS.zone },
    ...[left, right].map((x) => box({ x, y: SWARM.start.y + SWARM.spacing.y }, 2, 70, COLOURS.bar)),
  ];
}

function lifePips(run: Run): Box[] {
  return livingLocusts(run.swarm).flatMap(({ x, y, life }) =>
    Array.from({ length: SWARM.locustLife }, (_, pip) => {
      const at = { x: x + (pip - 1) * 5 * UNITS_PER_PIXEL, y: y + 10 * UNITS_PER_PIXEL };
      return box(at, 4, 2, pip < life ? COLOURS.life : COLOURS.spentLife);
    }),
  );
}

/** Each with a trail ahead of it, as far down as it can hit somebody in the next step. */
function enemyShots(run: Run): Box[] {
  const fall = SWARM.shotSpeed * STEP_TICKS + PLAYER.reach.y;
  return run.enemyShots.flatMap((shot) => [
    box({ x: shot.x, y: shot.y + fall / 2 }, 2, fall / UNITS_PER_PIXEL, COLOURS.trail),
    box(shot, 6, 6, COLOURS.enemyShot),
  ]);
}

/** Where a move would end: a pale dash, or an orange cross if it runs into a shot. */
function stopMark({ endsAt, hurts }: Forecast): Box[] {
  if (!hurts) return [box(endsAt, 12, 2, COLOURS.safeStop)];
  return [-4, -2, 0, 2, 4].flatMap((pixels) => {
    const offset = pixels * UNITS_PER_PIXEL;
    return [offset, -offset].map((down) => box({ x: endsAt.x + offset, y: endsAt.y + down }, 3, 3, COLOURS.riskyStop));
  });
}

function figure(emoji: string, { x, y }: FieldPoint, pixels: number, dim: boolean): FrameScene["sprites"][number] {
  return { emoji, x, y, size: pixels * UNITS_PER_PIXEL, dim };
}

export function framePicture(run: Run, moves: readonly Forecast[], alt: Param): Picture {
  return {
    alt,
    scene: (t) => ({
      kind: "frame",
      ...FIELD,
      left: t("arcade.page.title"),
      right: t("arcade.points", { score: run.score }),
      hearts: run.hearts,
      bar: shareAlive(run.swarm),
      boxes: [
        ...scenery(run),
        ...run.shots.map((shot) => box(shot, 3, 5, COLOURS.shot)),
        ...enemyShots(run),
        ...moves.flatMap(stopMark),
        ...lifePips(run),
      ],
      sprites: [
        ...livingLocusts(run.swarm).map((locust) => figure("🦗", locust, 18, isShielded(run.tick))),
        figure(run.hearts > 0 ? "🧑‍🌾" : "💥", run.player, 20, run.hearts > 0 && isSafe(run)),
      ],
    }),
  };
}

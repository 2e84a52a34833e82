// The forms that sprites are built from. Each turns its numbers into polygons.
import type { Point } from "./bitmap.ts";

const OVAL_SIDES = 20;
const CURVE_STEPS = 5;

function pairs(numbers: readonly number[]): Point[] {
  if (numbers.length % 2) throw new Error(`A point lacks its y in: ${numbers.join(" ")}`);
  return numbers.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, numbers[index + 1] ?? 0]]));
}

function oval([x = 0, y = 0, radiusX = 0, radiusY = radiusX, degrees = 0]: readonly number[]): Point[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return Array.from({ length: OVAL_SIDES }, (_, side) => {
    const angle = (side / OVAL_SIDES) * 2 * Math.PI;
    const [across, down] = [Math.cos(angle) * radiusX, Math.sin(angle) * radiusY];
    return [x + across * cos - down * sin, y + across * sin + down * cos];
  });
}

function box([x = 0, y = 0, width = 0, height = 0, radius = 0]: readonly number[]): Point[] {
  // A circle, with its four quarters pulled apart into the corners.
  return oval([0, 0, radius, radius, 180 / OVAL_SIDES]).map(([across, down], side) => {
    const quarter = Math.floor((side * 4) / OVAL_SIDES);
    const isRight = quarter === 0 || quarter === 3;
    const isLow = quarter < 2;
    return [across + (isRight ? x + width - radius : x + radius), down + (isLow ? y + height - radius : y + radius)];
  });
}

/** A Catmull-Rom spline: a smooth curve that passes through every point. */
function curve(points: readonly Point[], isClosed: boolean): Point[] {
  const last = points.length - 1;
  const at = (index: number): Point =>
    points.at(isClosed ? index % points.length : Math.max(0, Math.min(last, index))) ?? [0, 0];
  return Array.from({ length: (isClosed ? last + 1 : last) * CURVE_STEPS + 1 }, (_, step) => {
    const index = Math.floor(step / CURVE_STEPS);
    const t = (step % CURVE_STEPS) / CURVE_STEPS;
    const along = (axis: 0 | 1): number => {
      const [a, b, c, d] = [at(index - 1)[axis], at(index)[axis], at(index + 1)[axis], at(index + 2)[axis]];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return [along(0), along(1)];
  });
}

/** A band along each step of the curve, and a disc at each joint. */
function line([width = 1, ...numbers]: readonly number[]): Point[][] {
  const points = pairs(numbers);
  const path = points.length > 2 ? curve(points, false) : points;
  return path.flatMap(([x, y], index) => {
    const [toX, toY] = path[index + 1] ?? [x, y];
    const scale = width / 2 / (Math.hypot(toX - x, toY - y) || 1);
    const [asideX, asideY] = [(toY - y) * scale, (x - toX) * scale];
    const band: Point[] = [
      [x + asideX, y + asideY],
      [toX + asideX, toY + asideY],
      [toX - asideX, toY - asideY],
      [x - asideX, y - asideY],
    ];
    return [band, oval([x, y, width / 2])];
  });
}

/** A speck moves to the middle of its square, since on a corner it would fall between four pixels. */
function dot([x, y]: Point, radius: number): Point[] {
  return oval(radius < 1 ? [Math.floor(x) + 0.5, Math.floor(y) + 0.5, radius] : [x, y, radius]);
}

export const FORMS = new Map<string, (numbers: readonly number[]) => Point[][]>([
  ["oval", (numbers) => [oval(numbers)]],
  ["box", (numbers) => [box(numbers)]],
  ["poly", (numbers) => [pairs(numbers)]],
  ["blob", (numbers) => [curve(pairs(numbers), true)]],
  ["line", line],
  ["dots", ([radius = 1, ...numbers]) => pairs(numbers).map((point) => dot(point, radius))],
]);

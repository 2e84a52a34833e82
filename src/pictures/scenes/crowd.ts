import { character } from "../art/people.ts";
import { type Bitmap, WIDTH } from "../pixels/bitmap.ts";
import { LIT } from "../pixels/inks.ts";
import type { Person } from "../scene.ts";

const MOST_PEOPLE = 12;

/** `gap` is from the middle to the nearest person, `step` from each to the next, and `depth` between the two rows. */
type Spacing = Readonly<Record<"gap" | "step" | "feet" | "depth", number>>;

/** Everybody turns to the middle, in two wings whose far ends are drawn first. */
export function drawCrowd(picture: Bitmap, people: readonly Person[], { gap, step, feet, depth }: Spacing): void {
  for (const [index, person] of [...people.slice(0, MOST_PEOPLE).entries()].reverse()) {
    const side = index % 2 ? 1 : -1;
    const rank = Math.floor(index / 2);
    const figure = side > 0 ? character(person, 38).mirrored() : character(person, 38);
    picture.stand(figure, WIDTH / 2 + side * (gap + rank * step), feet - (rank % 2) * depth, LIT);
  }
}

import { largeFarmer } from "../art/people.ts";
import { SPARKLE } from "../art/props.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { backing, MARGIN, plaque, TEXT } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { LIT, RED, SAND, TEAL, YELLOW } from "../pixels/inks.ts";
import { hasEveryLetter, lettering } from "../pixels/lettering.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { Farmer, ProfileScene } from "../scene.ts";
import { farmland } from "./farm.ts";

const FRAME = 46;
const MOST_FINDS = 3;
const MOST_KEEPSAKES = 8;
const SLOT = 28;

function goldFrame(inside: Bitmap): Bitmap {
  return backing(FRAME, FRAME, YELLOW[2], YELLOW[5]).stamp(inside, 3, 3);
}

function mount(): Bitmap {
  return new Bitmap(FRAME - 6, FRAME - 6).fill(() => TEAL[1]).oval(20, 20, 19, 19, TEAL[2]);
}

function headAndShoulders(farmer: Farmer): Bitmap {
  const figure = largeFarmer(farmer).trimmed();
  return goldFrame(mount().stamp(figure, (FRAME - 6 - figure.width) >> 1, 1));
}

function nameplate({ name, title }: ProfileScene, room: number): Bitmap {
  const padding = 7;
  // Half of a name is worse than none, and the message has it whole.
  const texts = hasEveryLetter(name) ? [name, title] : [title];
  const lines = texts.map((text, index) =>
    lettering(text, index < texts.length - 1 ? TEXT : RED[1], room - 2 * padding),
  );
  const plate = plaque(Math.max(...lines.map(({ width }) => width)) + 2 * padding, 8 + 15 * lines.length).copy();
  for (const [index, line] of lines.entries()) plate.stamp(line, padding, 2 + 15 * index);
  return plate;
}

function shelf(keepsakes: ProfileScene["keepsakes"]): Bitmap {
  const board = plaque(keepsakes.length * SLOT + 10, SLOT + 4).copy();
  for (const [index, keepsake] of keepsakes.entries()) {
    const [x, y] = [5 + (index + 0.5) * SLOT, SLOT / 2 + 1];
    if (keepsake) board.centre(spriteArt(keepsake, SLOT - 4), x, y);
    else board.oval(x, y, 8, 8, SAND[2]).oval(x, y + 1, 7, 7, SAND[3]);
  }
  return board;
}

/** The farm, with its farmer and their finds in the sky above it, and the album's page at its foot. */
export function drawProfile(scene: ProfileScene): Drawing {
  const picture = farmland(scene);
  const finds = scene.finds.slice(0, MOST_FINDS);
  const findsLeft = WIDTH - MARGIN - finds.length * (FRAME + 1);
  for (const [index, find] of finds.entries()) {
    const x = findsLeft + index * (FRAME + 1) + 1;
    picture.stamp(goldFrame(mount().centre(spriteArt(find, 36), 20, 20)), x, MARGIN, LIT);
    if (index === 0) picture.stamp(SPARKLE, x + FRAME - 11, MARGIN + 5, LIT);
  }
  picture.stamp(nameplate(scene, findsLeft - FRAME - 2 * MARGIN), MARGIN + FRAME + 1, MARGIN, LIT);
  picture.stamp(headAndShoulders(scene.farmer), MARGIN, MARGIN, LIT);
  const keepsakes = scene.keepsakes.slice(0, MOST_KEEPSAKES);
  if (keepsakes.length > 0) picture.place(shelf(keepsakes), WIDTH / 2, HEIGHT - 1, LIT);
  return { picture, light: { sky: scene.sky } };
}

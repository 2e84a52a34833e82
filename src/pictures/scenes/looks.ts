import { largeFarmer } from "../art/people.ts";
import { type Drawing, drawSetting } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { plaque, TEXT } from "../panels.ts";
import { HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { LIT, OUTLINE, YELLOW } from "../pixels/inks.ts";
import { lettering } from "../pixels/lettering.ts";
import type { LooksScene } from "../scene.ts";

const ROW_HEIGHT = 91;
const TOP = HEIGHT - ROW_HEIGHT;
const WIDEST_STEP = 60;

/** The farmer as they are, over a numbered row of what they could be. */
export function drawLooks({ options, chosen }: LooksScene): Drawing {
  const { picture, light } = drawSetting({ backdrop: "farm" }, FAIR_DAY);
  picture.place(largeFarmer({ look: options[chosen] }).doubled(), WIDTH / 2, TOP - 2, LIT);
  picture.stamp(plaque(WIDTH, ROW_HEIGHT), 0, TOP, LIT);
  const step = Math.min(WIDEST_STEP, (WIDTH - 12) / options.length);
  for (const [index, look] of options.entries()) {
    const x = Math.round(WIDTH / 2 + (index - (options.length - 1) / 2) * step);
    if (index === chosen) picture.slab(x - 21, TOP + 4, 42, 82, OUTLINE).slab(x - 20, TOP + 5, 40, 80, YELLOW[4] | LIT);
    picture.place(largeFarmer({ look }), x, TOP + 68, LIT).place(lettering(`${index + 1}`, TEXT, 30), x, TOP + 86, LIT);
  }
  return { picture, light };
}

// Draws the built-in people and places side by side: npx tsx scripts/scene-sheets.ts [folder]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { builtInWorlds } from "../src/content/built-in.ts";
import { LAST_STAGE, landmarks, standingAfter } from "../src/content/landmarks.ts";
import { lookOf, MOODS } from "../src/content/looks.ts";
import { TREE_STAGES } from "../src/content/story.ts";
import { FACADES } from "../src/content/vocabulary.ts";
import { FAIR_DAY } from "../src/pictures/light.ts";
import { render } from "../src/pictures/render.ts";
import type { Scene, SiteScene } from "../src/pictures/scene.ts";

const [folder = "data/sheets"] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

async function writeSheet(
  name: string,
  columns: number,
  [width, height]: [number, number],
  scenes: Scene[],
): Promise<void> {
  const canvas = createCanvas(columns * width, Math.ceil(scenes.length / columns) * height);
  for (const [index, scene] of scenes.entries()) {
    const image = await loadImage(render(scene));
    canvas
      .getContext("2d")
      .drawImage(image, (index % columns) * width, Math.floor(index / columns) * height, width, height);
  }
  const file = join(folder, `${name}.png`);
  writeFileSync(file, canvas.toBuffer("image/png"));
  console.log(file);
}

function site(caption: string, details: Partial<SiteScene>): SiteScene {
  const hud = { date: caption };
  return {
    kind: "site",
    sky: FAIR_DAY,
    hud,
    caption,
    farmer: {},
    backdrop: "meadow",
    people: [],
    things: [],
    ...details,
  };
}

const villagers = new Map(builtInWorlds().all.flatMap((world) => world.villagers.all.map((one) => [one.id, one])));
const people = [...villagers.values()].map((villager) => lookOf(villager) ?? villager.emoji);
const buildings = FACADES.map((facade) => ({ facade, sign: "🍲" }));

await writeSheet(
  "portraits",
  people.length,
  [80, 80],
  MOODS.flatMap((mood) => people.map((person): Scene => ({ kind: "portrait", person, mood }))),
);
await writeSheet(
  "square",
  3,
  [400, 240],
  [
    ...TREE_STAGES.map((tree, index) =>
      site(tree, {
        village: { tree, buildings, landmarks: standingAfter(index * 4) },
        people: people.slice(index * 3, index * 3 + 3),
      }),
    ),
    { kind: "finale", caption: "finale", farmer: {}, people, buildings },
  ],
);
await writeSheet(
  "cave",
  3,
  [400, 240],
  [1, 3, 5, 7, 9, 11, 16, 21, 26].map((floor) => site("cave", { backdrop: "cave", floor, things: ["bat", "slime"] })),
);
for (const level of [1, 2, 3, 4]) {
  const stages = Array.from({ length: LAST_STAGE + 1 }, (_, stage) => stage);
  const scenes = landmarks().flatMap(({ id }) =>
    stages.map((stage): Scene => ({ kind: "workParty", id, level, stage, caption: id, standing: [], people: [] })),
  );
  await writeSheet(`landmarks-${level}`, stages.length, [400, 240], scenes);
}

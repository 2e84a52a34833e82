import { LRUCache } from "lru-cache";
import type { Drawing } from "./backdrops/setting.ts";
import { type Light, paletteOf } from "./light.ts";
import { FIXED_PALETTE } from "./pixels/inks.ts";
import { encodeCutout, encodePng } from "./pixels/png.ts";
import type { PortraitScene, Scene } from "./scene.ts";
import { drawAlbum } from "./scenes/album.ts";
import { drawCatch } from "./scenes/catch.ts";
import { drawChapter } from "./scenes/chapter.ts";
import { drawDuel } from "./scenes/duel.ts";
import { drawEpilogue } from "./scenes/epilogue.ts";
import { drawFarm } from "./scenes/farm.ts";
import { drawFeat } from "./scenes/feat.ts";
import { drawFinale } from "./scenes/finale.ts";
import { drawFrame } from "./scenes/frame.ts";
import { drawGrid } from "./scenes/grid.ts";
import { drawHall } from "./scenes/hall.ts";
import { drawLooks } from "./scenes/looks.ts";
import { drawMap } from "./scenes/map.ts";
import { drawMorning } from "./scenes/morning.ts";
import { drawOrchard } from "./scenes/orchard.ts";
import { drawPortrait } from "./scenes/portrait.ts";
import { drawProfile } from "./scenes/profile.ts";
import { drawSite } from "./scenes/site.ts";
import { drawVisitor } from "./scenes/visitor.ts";
import { drawWorkParty } from "./scenes/work-party.ts";

const PORTRAIT_ZOOM = 3;

type FullScenes = { [Full in Exclude<Scene, PortraitScene> as Full["kind"]]: Full };

const DRAWERS: { [Kind in keyof FullScenes]: (scene: FullScenes[Kind]) => Drawing } = {
  album: drawAlbum,
  catch: drawCatch,
  chapter: drawChapter,
  duel: drawDuel,
  epilogue: drawEpilogue,
  farm: drawFarm,
  feat: drawFeat,
  finale: drawFinale,
  frame: drawFrame,
  grid: drawGrid,
  hall: drawHall,
  looks: drawLooks,
  map: drawMap,
  morning: drawMorning,
  orchard: drawOrchard,
  profile: drawProfile,
  site: drawSite,
  visitor: drawVisitor,
  workParty: drawWorkParty,
};

function draw<Kind extends keyof FullScenes>(kind: Kind, scene: FullScenes[Kind]): Drawing {
  return DRAWERS[kind](scene);
}

/** Seasons, weathers and hours come to fewer than a thousand palettes. */
const palettes = new LRUCache<string, Uint8ClampedArray, Light>({
  max: 1000,
  memoMethod: (_key, _stale, { context }) => paletteOf(context),
});

export function render(scene: Scene): Buffer {
  if (scene.kind === "portrait") return encodeCutout(drawPortrait(scene), FIXED_PALETTE, PORTRAIT_ZOOM);
  const { picture, light } = draw(scene.kind, scene);
  return encodePng(picture, palettes.memo(JSON.stringify(light), { context: light }));
}

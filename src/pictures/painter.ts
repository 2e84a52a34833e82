import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { findCanvasProblem } from "./canvas.ts";
import type { Scene } from "./scene.ts";

export interface Painter {
  /**
   * A PNG, shared with the cache: read it, never change it.
   * Rejects with `PainterBusyError` when too many pictures are being drawn; the caller then goes without.
   */
  paint(scene: Scene): Promise<Buffer>;
}

export interface PainterLimits {
  cacheBytes?: number;
  /** How many different pictures may be in the making at once. */
  drawings?: number;
}

/** No picture can be drawn on this machine. */
export class NoCanvasError extends Error {}

export class PainterBusyError extends Error {
  override readonly name = "PainterBusyError";
}

/** The canvas library, the font and the drawing code load with the first picture, not while the bot starts. */
async function loadRender(): Promise<(scene: Scene) => Buffer> {
  const problem = findCanvasProblem();
  if (problem) throw new NoCanvasError(`${problem}. Run "vale-do-ipe doctor".`);
  const { render } = await import("./render.ts");
  const { warmUp } = await import("./warm-up.ts");
  await warmUp();
  return render;
}

export function createPainter({ cacheBytes = 4 * 1024 * 1024, drawings = 32 }: PainterLimits = {}): Painter {
  const finished = new LRUCache<string, Buffer>({ maxSize: cacheBytes, sizeCalculation: (png) => png.length });
  const underWay = new Map<string, Promise<Buffer>>();
  let loading: ReturnType<typeof loadRender> | undefined;

  async function draw(key: string, scene: Scene): Promise<Buffer> {
    try {
      loading ??= loadRender();
      const render = await loading;
      const picture = render(scene);
      finished.set(key, picture);
      return picture;
    } finally {
      underWay.delete(key);
    }
  }

  return {
    async paint(scene: Scene): Promise<Buffer> {
      const key = hash("sha256", JSON.stringify(scene), "base64");
      const known = finished.get(key) ?? underWay.get(key);
      if (known) return known;
      if (underWay.size >= drawings) throw new PainterBusyError(`${drawings} pictures are already being drawn`);
      const picture = draw(key, scene);
      underWay.set(key, picture);
      return picture;
    },
  };
}

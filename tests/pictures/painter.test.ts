import { loadImage } from "@napi-rs/canvas";
import { expect, test, vi } from "vitest";
import { createPainter, PainterBusyError } from "../../src/pictures/painter.ts";
import { scenes } from "./scenes.ts";

const captioned = (caption) => ({ ...scenes.farm, caption });

test.each(Object.values(scenes))("a $kind is a small PNG of 800 by 480", async (scene) => {
  const bytes = await createPainter().paint(scene);
  const image = await loadImage(bytes);
  expect([bytes.toString("latin1", 1, 4), image.width, image.height]).toEqual(["PNG", 800, 480]);
  // The encoder looks only for runs of one colour, and the epilogue is the largest for it.
  expect(bytes.length).toBeLessThan(scene.kind === "epilogue" ? 40_000 : 30_000);
});

test("the bytes depend neither on what was drawn before nor on what is drawn alongside", async () => {
  const all = Object.values(scenes);
  const painter = createPainter();
  const together = await Promise.all(all.map((scene) => painter.paint(scene)));

  vi.resetModules();
  const fresh = (await import("../../src/pictures/painter.ts")).createPainter();
  for (const [index, scene] of [...all.entries()].reverse()) {
    expect((await fresh.paint(scene)).equals(together[index]), scene.kind).toBe(true);
  }
});

test("an equal scene is drawn once, whether asked for at once or later", async () => {
  const painter = createPainter({ drawings: 1 });
  const [first, second] = await Promise.all([painter.paint(captioned("a")), painter.paint(captioned("a"))]);
  expect(second).toBe(first);
  expect(await painter.paint(captioned("a"))).toBe(first);
});

test("a full cache drops the picture used longest ago", async () => {
  const bytes = await createPainter().paint(captioned("a"));
  const painter = createPainter({ cacheBytes: Math.round(bytes.length * 2.5) });
  const a = await painter.paint(captioned("a"));
  const b = await painter.paint(captioned("b"));
  await painter.paint(captioned("a"));
  await painter.paint(captioned("c"));
  expect(await painter.paint(captioned("a"))).toBe(a);
  expect(await painter.paint(captioned("b"))).not.toBe(b);
});

test("a busy painter refuses new drawings, serves cached ones, and recovers", async () => {
  const painter = createPainter({ drawings: 2 });
  await painter.paint(captioned("cached"));
  const results = await Promise.allSettled(["a", "b", "c", "cached"].map((text) => painter.paint(captioned(text))));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected", "fulfilled"]);
  expect(results[2].reason).toBeInstanceOf(PainterBusyError);
  await expect(painter.paint(captioned("c"))).resolves.toBeInstanceOf(Buffer);
});

test("a drawing that fails gives up its turn", async () => {
  const painter = createPainter({ drawings: 1 });
  await expect(painter.paint({ ...scenes.farm, terrain: "moon" })).rejects.toThrow(TypeError);
  await expect(painter.paint(scenes.farm)).resolves.toBeInstanceOf(Buffer);
});

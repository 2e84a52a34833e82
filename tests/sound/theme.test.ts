import { expect, test } from "vitest";
import { arenaTheme } from "../../src/sound/theme.ts";

test("the theme is a small, well-formed WAV of a few seconds that sounds without clipping", () => {
  const wav = arenaTheme();
  const samples = wav.subarray(44);
  expect(wav.toString("ascii", 0, 4) + wav.toString("ascii", 8, 16)).toBe("RIFFWAVEfmt ");
  expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, samples.length]);
  expect(samples.length / wav.readUInt32LE(28)).toBeGreaterThan(5);
  expect(wav.length).toBeLessThan(100_000);
  const peak = samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample - 128)), 0);
  expect(peak).toBeGreaterThan(30);
  expect(peak).toBeLessThan(127);
});

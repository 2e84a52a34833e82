// The arena's theme: a baião for a square-wave lead and a triangle bass, as an 8-bit WAV.
import { lazy } from "../content/memo.ts";

const SAMPLE_RATE = 11_025;
const SAMPLES_PER_STEP = 1500;
const HEADER_BYTES = 44;
const SILENCE = 128;

/** A MIDI note and the sixteenths that it lasts. */
type MusicalNote = readonly [pitch: number, steps: number];

/** Each bar is the root of its bass, and eight sixteenths of melody, in G mixolydian. */
// biome-ignore format: a bar a line
const BARS: readonly (readonly [root: number, ...melody: MusicalNote[]])[] = [
  [43, [74, 1], [71, 1], [67, 1], [74, 3], [79, 2]],
  [43, [77, 3], [74, 1], [76, 2], [74, 2]],
  [48, [72, 1], [76, 1], [79, 1], [81, 3], [79, 2]],
  [43, [74, 3], [71, 1], [74, 4]],
  [41, [77, 1], [72, 1], [69, 1], [77, 3], [81, 2]],
  [48, [79, 3], [76, 1], [72, 2], [76, 2]],
  [50, [74, 1], [77, 1], [74, 1], [72, 2], [69, 1], [65, 2]],
  [43, [67, 3], [74, 1], [67, 4]],
];

const square = (phase: number): number => (phase < 0.5 ? 1 : -1);
const triangle = (phase: number): number => 4 * Math.abs(phase - 0.5) - 1;

/** Each note dies away to nothing, so that none ends in a click. */
function play(notes: readonly MusicalNote[], wave: (phase: number) => number, volume: number): number[] {
  return notes.flatMap(([pitch, steps]) => {
    const cyclesPerSample = (440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
    const length = steps * SAMPLES_PER_STEP;
    return Array.from({ length }, (_, at) => wave((at * cyclesPerSample) % 1) * volume * (1 - at / length));
  });
}

function wavOf(samples: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write("RIFF", 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + samples.length, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16); // the size of the format chunk
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE, 28); // bytes a second
  header.writeUInt16LE(1, 32); // bytes a frame
  header.writeUInt16LE(8, 34); // bits a sample
  header.write("data", 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

export const arenaTheme = lazy((): Buffer => {
  const melody = BARS.flatMap(([, ...notes]) => notes);
  // biome-ignore format: the baião's three, three, two
  const bassLine = BARS.flatMap(([root]): MusicalNote[] => [[root, 3], [root + 7, 3], [root + 12, 2]]);
  const lead = play(melody, square, 22);
  const bass = play(bassLine, triangle, 44);
  return wavOf(Uint8Array.from(lead, (level, at) => Math.round(SILENCE + level + (bass[at] ?? 0))));
});

// Every sound is an oscillator: there are no audio files.
import type { Happening, RunEnding } from "../../services/arcade/simulation.ts";

interface Tone {
  readonly wave: OscillatorType;
  readonly fromHz: number;
  readonly toHz: number;
  readonly seconds: number;
  readonly volume: number;
}

const EFFECTS: Partial<Record<Happening["kind"], Tone>> = {
  shot: { wave: "triangle", fromHz: 520, toHz: 900, seconds: 0.06, volume: 0.05 },
  hit: { wave: "square", fromHz: 330, toHz: 180, seconds: 0.07, volume: 0.07 },
  kill: { wave: "square", fromHz: 880, toHz: 110, seconds: 0.22, volume: 0.09 },
  heartLost: { wave: "sawtooth", fromHz: 220, toHz: 40, seconds: 0.5, volume: 0.18 },
};

const BEAT_SECONDS = 0.13;

/** Each note is its semitones above middle C, a colon, and its beats. */
const TUNES: Record<RunEnding, { wave: OscillatorType; notes: string }> = {
  won: { wave: "square", notes: "7:1 12:1 16:1 19:3 16:1 19:2 22:3 21:1 19:2 17:1 21:1 19:1 16:1 14:2 24:6" },
  lost: { wave: "triangle", notes: "9:3 5:1 4:2 2:2 5:3 1:1 2:2 -2:2 -3:3 -7:1 -10:8" },
};

export class Sound {
  on = true;
  #audio: AudioContext | undefined;

  /** Browsers allow sound only after a click or a key, so call this from one. */
  wake(): void {
    this.#audio ??= new AudioContext();
    void this.#audio.resume();
  }

  effect({ kind }: Happening): void {
    const tone = EFFECTS[kind];
    if (tone) this.#play(tone, 0);
  }

  tune(ending: RunEnding): void {
    const { wave, notes } = TUNES[ending];
    let delay = 0;
    for (const note of notes.split(" ")) {
      const [semitones = 0, beats = 1] = note.split(":").map(Number);
      const hz = 261.63 * 2 ** (semitones / 12);
      const seconds = beats * BEAT_SECONDS;
      this.#play({ wave, fromHz: hz, toHz: hz, seconds, volume: 0.12 }, delay);
      delay += seconds;
    }
  }

  #play({ wave, fromHz, toHz, seconds, volume }: Tone, delay: number): void {
    const audio = this.#audio;
    if (!audio || !this.on) return;
    const start = audio.currentTime + delay;
    const end = start + seconds;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio);
    oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    envelope.gain.setValueAtTime(volume, start).linearRampToValueAtTime(0, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

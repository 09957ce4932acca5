export type Sound = 'slide' | 'refusal' | 'win';

/** Ample for tones this low, and quick to compute. */
export const SAMPLE_RATE = 24_000;

/** Something struck, such as a wooden bar. Times are in seconds. */
interface Note {
  readonly at: number;
  readonly hertz: number;
  readonly length: number;
  readonly volume: number;
}

const NOTES: Readonly<Record<Sound, readonly Note[]>> = {
  // Over before the next move at fifteen a second.
  slide: [
    { at: 0, hertz: 330, length: 0.06, volume: 0.13 },
    { at: 0, hertz: 870, length: 0.025, volume: 0.04 },
  ],
  refusal: [
    { at: 0, hertz: 196, length: 0.11, volume: 0.16 },
    { at: 0.08, hertz: 165, length: 0.16, volume: 0.16 },
  ],
  // C, E, G and C, after the last slide.
  win: [523.25, 659.25, 783.99, 1046.5].map((hertz, step) => ({
    at: 0.08 + step * 0.1,
    hertz,
    length: 0.6 + step * 0.12,
    volume: 0.11,
  })),
};

/** A sound that comes sooner than this after its like is dropped: a pushed row is one slide, a held key no buzz. */
export const LEAST_INTERVAL_SECONDS: Readonly<Record<Sound, number>> = {
  slide: 0.04,
  refusal: 0.45,
  win: 0.5,
};

/** A sudden start would click. */
const ATTACK_SECONDS = 0.004;

export function waveform(sound: Sound): Float32Array<ArrayBuffer> {
  const notes = NOTES[sound];
  const end = Math.max(...notes.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.ceil(end * SAMPLE_RATE));
  for (const { at, hertz, length, volume } of notes) {
    const first = Math.floor(at * SAMPLE_RATE);
    for (let index = 0; index < Math.floor(length * SAMPLE_RATE); index++) {
      const time = index / SAMPLE_RATE;
      const fade = (1 - time / length) ** 3;
      const phase = 2 * Math.PI * hertz * time;
      // The octave lets small loudspeakers carry the low notes.
      const tone = Math.sin(phase) + 0.3 * fade * Math.sin(2 * phase);
      samples[first + index] += volume * Math.min(1, time / ATTACK_SECONDS) * fade * tone;
    }
  }
  return samples;
}

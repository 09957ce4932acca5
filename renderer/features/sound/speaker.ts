import { Preferences } from '../../state/preferences.ts';
import { type PlayEvent, Session } from '../../state/session.ts';
import { effect } from '../../ui/effect.ts';
import { LEAST_INTERVAL_SECONDS, SAMPLE_RATE, type Sound, waveform } from './waveforms.ts';

/** A running context keeps a thread and the sound card awake, even in silence. */
const SUSPEND_AFTER_MS = 3000;

/** Slides differ a little in pitch, as real tiles do. */
const SLIDE_CENTS = [0, 45, -30, 70, -55, 20, -10];

const SOUNDS: Partial<Record<PlayEvent['kind'], Sound>> = { moved: 'slide', refused: 'refusal', won: 'win' };

function bufferOf(sound: Sound): AudioBuffer {
  const samples = waveform(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Without a sound device the game is silent, and that is no fault. */
function ignore(): void {}

/**
 * A new context blocks the window until the audio service has started and found its device.
 * Asking for the default device first has that done in the background.
 */
async function openContext(): Promise<AudioContext> {
  await new Audio().setSinkId('default').catch(ignore);
  return new AudioContext();
}

/** Plays the sounds of the live game and of drills. */
export class Speaker {
  readonly #buffers: Partial<Record<Sound, AudioBuffer>> = {};
  readonly #lastPlayed: Record<Sound, number> = { slide: -Infinity, refusal: -Infinity, win: -Infinity };
  #context: Promise<AudioContext> | undefined;
  #suspendTimer: number | undefined;
  #slides = 0;

  constructor(session: Session, drills: Session, settings: Preferences) {
    for (const each of [session, drills])
      each.listen(({ kind }) => {
        const sound = SOUNDS[kind];
        // Blindfold, the player alone decides when the board is solved.
        if (sound === 'win' && each.isBlind.get()) return;
        if (sound && settings.get().sound) void this.#play(sound);
      });
    effect(() => {
      if (session.isConcealed.get()) void this.#rest();
    });
  }

  async #rest(): Promise<void> {
    clearTimeout(this.#suspendTimer);
    await (await this.#context)?.suspend().catch(ignore);
  }

  async #play(sound: Sound): Promise<void> {
    const output = await (this.#context ??= openContext());
    if (output.state === 'suspended') output.resume().catch(ignore);
    clearTimeout(this.#suspendTimer);
    this.#suspendTimer = setTimeout(() => void this.#rest(), SUSPEND_AFTER_MS);

    // By the context's clock, which stands while it wakes: sounds cannot queue up and then burst out together.
    if (output.currentTime - this.#lastPlayed[sound] < LEAST_INTERVAL_SECONDS[sound]) return;
    this.#lastPlayed[sound] = output.currentTime;
    const source = new AudioBufferSourceNode(output, {
      buffer: (this.#buffers[sound] ??= bufferOf(sound)),
      detune: sound === 'slide' ? SLIDE_CENTS[this.#slides++ % SLIDE_CENTS.length] : 0,
    });
    source.connect(output.destination);
    source.start();
  }
}

import { LEAST_INTERVAL_SECONDS, SAMPLE_RATE, type Sound, waveform } from './waveforms.ts';

/** A running context keeps a thread and the sound card awake, even in silence. */
const SUSPEND_AFTER_MS = 3000;

/** Slides differ a little in pitch, as real tiles do. */
const SLIDE_CENTS = [0, 45, -30, 70, -55, 20, -10];

const buffers: Partial<Record<Sound, AudioBuffer>> = {};
const lastPlayed: Record<Sound, number> = { slide: -Infinity, refusal: -Infinity, win: -Infinity };
let context: Promise<AudioContext> | undefined;
let suspendTimer: number | undefined;
let slides = 0;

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

export async function rest(): Promise<void> {
  clearTimeout(suspendTimer);
  await (await context)?.suspend().catch(ignore);
}

export async function play(sound: Sound): Promise<void> {
  const output = await (context ??= openContext());
  if (output.state === 'suspended') output.resume().catch(ignore);
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void rest(), SUSPEND_AFTER_MS);

  // By the context's clock, which stands while it wakes: sounds cannot queue up and then burst out together.
  if (output.currentTime - lastPlayed[sound] < LEAST_INTERVAL_SECONDS[sound]) return;
  lastPlayed[sound] = output.currentTime;
  const source = new AudioBufferSourceNode(output, {
    buffer: (buffers[sound] ??= bufferOf(sound)),
    detune: sound === 'slide' ? SLIDE_CENTS[slides++ % SLIDE_CENTS.length] : 0,
  });
  source.connect(output.destination);
  source.start();
}

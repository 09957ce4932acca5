import { expect, test } from 'vitest';
import { LEAST_INTERVAL_SECONDS, SAMPLE_RATE, waveform } from './waveforms.ts';

const SOUNDS = ['slide', 'refusal', 'win'] as const;
const peak = (samples: Float32Array) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

test.each(SOUNDS)('%s is audible, and starts and ends without a click', (sound) => {
  const samples = waveform(sound);
  expect(peak(samples)).toBeGreaterThan(0.1);
  expect(samples[0]).toBe(0);
  expect(peak(samples.subarray(-10))).toBeLessThan(0.001);
});

test('a slide is over before the next at fifteen moves a second', () => {
  expect(waveform('slide').length / SAMPLE_RATE).toBeLessThan(1 / 15);
});

test('all sounds at once, each as often as it may come, cannot clip', () => {
  let loudest = 0;
  for (const sound of SOUNDS) {
    const samples = waveform(sound);
    const interval = LEAST_INTERVAL_SECONDS[sound] * SAMPLE_RATE;
    for (let age = 0; age < samples.length; age += interval) loudest += peak(samples.subarray(age));
  }
  expect(loudest).toBeLessThan(1);
});

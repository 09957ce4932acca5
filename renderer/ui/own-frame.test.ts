import { afterEach, expect, test, vi } from 'vitest';
import { ownFrame } from './own-frame.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('callers go on in order, one after each frame', async () => {
  const waiting: (() => void)[] = [];
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
  const served: string[] = [];
  for (const name of ['board', 'chart']) void ownFrame().then(() => served.push(name));

  for (const expected of [[], ['board'], ['board', 'chart']]) {
    await vi.runAllTimersAsync();
    expect(served).toEqual(expected);
    for (const callback of waiting.splice(0)) callback();
  }
});

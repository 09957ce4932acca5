import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Playback } from './playback.ts';

const LEAD_IN_MS = 600;
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function positionsAfter(playback: Playback, waitsMs: number[]) {
  return waitsMs.map((ms) => {
    vi.advanceTimersByTime(ms);
    return playback.position.get();
  });
}

describe('Playback', () => {
  it('keeps the player’s timing, and shows tiles pushed together at once', () => {
    const playback = new Playback([0, 130, 130, 5000]);
    playback.play();
    expect(positionsAfter(playback, [LEAD_IN_MS - 1, 1, 129, 1, 4869, 1])).toEqual([0, 1, 1, 3, 3, 4]);
    expect([playback.playing.get(), playback.clockMs.get(), vi.getTimerCount()]).toEqual([false, 5000, 0]);
  });

  it('hands over moves at an even pace, and stops at once when one of them pauses it', () => {
    const played = [];
    const playback = Playback.steady(
      ['U', 'L', 'D'],
      (move) => played.push(move) === 2 && playback.pause(),
      100,
    );
    expect(positionsAfter(playback, [99, 1, 99, 1, 1000])).toEqual([0, 1, 1, 2, 2]);
    expect([played, vi.getTimerCount()]).toEqual([['U', 'L'], 0]);
  });

  it('plays faster', () => {
    const playback = new Playback([0, 4000, 8000]);
    playback.speed.set(4);
    playback.play();
    expect(positionsAfter(playback, [LEAD_IN_MS, 999, 1, 1000])).toEqual([1, 1, 2, 3]);
  });

  it('holds no timer in a pause, and goes on from the same moment', () => {
    const playback = new Playback([0, 1000]);
    playback.play();
    vi.advanceTimersByTime(LEAD_IN_MS + 400);
    playback.pause();
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(60_000);
    playback.play();
    expect(positionsAfter(playback, [599, 1])).toEqual([1, 2]);
  });

  it('stays within the game, and plays again from the end', () => {
    const playback = new Playback([0, 1000]);
    playback.seek(-1);
    expect(playback.position.get()).toBe(0);
    playback.seek(Infinity);
    expect([playback.position.get(), playback.clockMs.get()]).toEqual([2, 1000]);
    playback.play();
    expect([playback.position.get(), playback.clockMs.get(), playback.playing.get()]).toEqual([0, 0, true]);
  });
});

import { expect, test, vi } from 'vitest';
import { Scheduler } from './scheduler.ts';

/** A scheduler whose clock ticks only when a search takes a step, and which runs one slice at each `turn`. */
function setUp() {
  let clock = 0;
  let resume = () => {};
  const steps: Record<string, number> = {};
  const onIdle = vi.fn();
  const scheduler = new Scheduler({
    now: () => clock,
    breathe: () => new Promise((resolve) => (resume = resolve)),
    onIdle,
  });
  function* work(name: string, length: number) {
    for (steps[name] = 0; steps[name] < length; steps[name]++) {
      clock++;
      yield { activity: 'search', fraction: steps[name] / length } as const;
    }
    return name;
  }
  async function turn(count = 1) {
    for (let done = 0; done < count; done++) {
      resume();
      await Promise.resolve();
    }
  }
  return { scheduler, work, turn, steps, onIdle };
}

test('a long search runs in slices, with a breath between them', async () => {
  const { scheduler, work, turn, steps } = setUp();
  const result = scheduler.run(1, work('long', 30), () => {});
  expect(steps.long).toBe(7);
  await turn();
  expect(steps.long).toBe(15);
  await turn(2);
  expect(await result).toBe('long');
});

test('a cancelled search takes no further step, and the others go on', async () => {
  const { scheduler, work, turn, steps } = setUp();
  const endless = scheduler.run(1, work('endless', Infinity), () => {});
  const other = scheduler.run(2, work('other', 30), () => {});
  const before = steps.endless;
  scheduler.cancel(1);
  scheduler.cancel(99);
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  await turn(5);
  expect(await other).toBe('other');
  expect(steps.endless).toBe(before);
});

test('a new search has the next turn, and long ones share the rest', async () => {
  const { scheduler, work, turn, steps } = setUp();
  void scheduler.run(1, work('par', Infinity), () => {});
  void scheduler.run(2, work('review', Infinity), () => {});
  const hint = scheduler.run(3, work('hint', 3), () => {});
  await turn();
  expect(await hint).toBe('hint');
  await turn(9);
  expect(steps.par).toBe(steps.review);
});

test('progress comes ten times a second at most, and not from a quick search', async () => {
  const { scheduler, work, turn } = setUp();
  const quick = vi.fn();
  const slow = vi.fn();
  void scheduler.run(1, work('quick', 50), quick);
  await turn(10);
  void scheduler.run(2, work('slow', 1000), slow);
  await turn(200);
  expect(quick).not.toHaveBeenCalled();
  expect(slow).toHaveBeenCalledTimes(9);
  expect(slow).toHaveBeenNthCalledWith(1, { activity: 'search', fraction: 0.103 });
});

test('a search that throws fails alone, and idleness is told once all have ended', async () => {
  const { scheduler, work, turn, onIdle } = setUp();
  const sound = scheduler.run(1, work('sound', 20), () => {});
  function* broken() {
    yield* work('broken', 2);
    throw new RangeError('no memory');
  }
  const failure = expect(scheduler.run(2, broken(), () => {})).rejects.toThrow('no memory');
  await turn(2);
  expect(onIdle).not.toHaveBeenCalled();
  await turn(2);
  await failure;
  expect(await sound).toBe('sound');
  expect(onIdle).toHaveBeenCalledOnce();
});

import { setTimeout as sleep } from 'node:timers/promises';
import type { Open } from './subjects.ts';

/** It needs 80 moves, so its hint builds every grade of tables, and is still searching after seconds. */
export const HARDEST_BOARD = '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1';

/**
 * Asks for hints and cancels each while the coach works. For each, the time
 * from the window's message to the worker's answer that it has dropped the search.
 */
export async function cancelTimes({ page }: Open, count: number): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const seen: number[] = [];
    // Only a cancel follows Esc, and progress comes by a port of its own, so the next message is the answer.
    let lastKey = '';
    addEventListener('keydown', ({ key }) => (lastKey = key), true);
    window.Worker = class extends Worker {
      override postMessage(message: unknown, transfer?: object): void {
        const sentAt = performance.now();
        if (lastKey === 'Escape')
          this.addEventListener('message', () => seen.push(performance.now() - sentAt), { once: true });
        super.postMessage(message, transfer as Transferable[]);
      }
    };
    return seen;
  });
  for (let round = 0; round < count; round++) {
    await page.keyboard.press('h');
    await sleep(60 + ((round * 37) % 300));
    // A pause ends the hint.
    await page.keyboard.press('Escape');
    await sleep(100);
    await page.keyboard.press('Escape');
  }
  return times.jsonValue();
}

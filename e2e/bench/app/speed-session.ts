import type { Bridge } from '../../../shared/ipc.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { drawnBoard, humanSolution } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import type { Open } from './subjects.ts';

export const IN_SESSION = { speed: true, speedSession: 1 };

/** Stores solves as the window does, and loads the window again. */
export async function fillSession({ page }: Open, count: number): Promise<void> {
  await page.evaluate(
    async ([solves, start]) => {
      const { fifteen } = window as unknown as { fifteen: Bridge };
      const { playing: player } = await fifteen.household();
      for (let index = 0; index < solves; index++) {
        const [id, timeMs] = [`solve-${index}`, 9000 + ((index * 7919) % 6000)];
        await fifteen.saveSolve({
          player,
          solve: {
            id,
            event: 'single',
            size: '4x4',
            session: 1,
            timeMs,
            moves: 99,
            isDnf: false,
            boards: [{ start, game: id }],
            splits: [3000, 3000, timeMs - 6000],
          },
        });
      }
    },
    [count, formatBoard(await drawnBoard(page))] as const,
  );
  await page.reload();
  await page.getByTestId('solve-time').first().waitFor();
}

/** From Space, right after a win, until the next board is drawn and the window is free. */
export async function dealTimes(open: Open, count: number): Promise<number[]> {
  const times = [];
  for (let deal = 0; deal < count; deal++) {
    await sendKeys(open, humanSolution(await drawnBoard(open.page)), 200);
    times.push(
      await open.page.evaluate(async () => {
        const began = performance.now();
        dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space' }));
        do await new Promise(requestAnimationFrame);
        while (document.querySelector('[data-testid="moves"]')?.textContent !== '0');
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - began;
      }),
    );
  }
  return times;
}

import { join } from 'node:path';
import type { Bridge } from '../../../shared/ipc.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { drawnBoard, humanSolution } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import { KEYS_PER_SECOND } from './responsiveness.ts';
import type { Open } from './subjects.ts';

export const IN_SESSION = { speed: true, speedSession: Date.now() };

/** Stores solves of the session, and loads the window again. One transaction takes a second, where the window would take minutes. */
export async function fillSession({ app, page }: Open, count: number): Promise<void> {
  const { playing } = await page.evaluate(() =>
    (window as unknown as { fifteen: Bridge }).fifteen.household(),
  );
  const start = formatBoard(await drawnBoard(page));
  const solves = Array.from({ length: count }, (_, index): Solve => {
    const id = `solve-${index}`;
    const timeMs = 9000 + ((index * 7919) % 6000);
    return {
      id,
      event: 'single',
      size: '4x4',
      session: IN_SESSION.speedSession,
      timeMs,
      moves: 99,
      isDnf: false,
      boards: [{ start, game: id }],
      splits: [3000, 3000, timeMs - 6000],
    };
  });
  const profile = await app.evaluate((electron) => electron.app.getPath('userData'));
  await app.evaluate(
    (_, [file, player, json]) => {
      const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file);
      database
        .prepare(`INSERT INTO solves SELECT value ->> 'id', ?, 'single', '4x4', value FROM json_each(?)`)
        .run(player, json);
      database.close();
    },
    [join(profile, 'games.sqlite'), playing, JSON.stringify(solves)] as const,
  );
  await page.reload();
  await page.getByTestId('solve-time').first().waitFor();
}

/** Gives the processor time of the page's own thread for one move, which other work on the machine hardly changes. */
export async function moveCostMs(open: Open, moves: readonly Direction[]): Promise<number> {
  const meter = await open.page.context().newCDPSession(open.page);
  await meter.send('Performance.enable');
  const usedMs = async (): Promise<number> => {
    const { metrics } = await meter.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  const before = await usedMs();
  await sendKeys(open, moves, KEYS_PER_SECOND);
  const cost = ((await usedMs()) - before) / moves.length;
  await meter.detach();
  return cost;
}

/** Solves the board. It gives the time from Space, right after the win, until the next board is drawn and the window is free. */
export async function dealMs(open: Open): Promise<number> {
  await sendKeys(open, humanSolution(await drawnBoard(open.page)), 200);
  return open.page.evaluate(async () => {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space' }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-testid="moves"]')?.textContent !== '0');
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
}

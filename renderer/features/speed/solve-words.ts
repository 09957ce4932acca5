import { formatSize } from '../../../shared/i18n/format.ts';
import { sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { Average } from '../../../shared/records/averages.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { formats, text } from '../../ui/text.ts';

export function resultText(result: Average): string {
  if (result === null) return '–';
  return result === 'dnf' ? text().progress.dnf : formats().shortTime(result);
}

export function solveTime({ isDnf, timeMs }: Solve): string {
  return resultText(isDnf ? 'dnf' : timeMs);
}

export function paceText(moves: number, timeMs: number): string {
  return timeMs === 0 ? '–' : formats().number((1000 * moves) / timeMs, 1);
}

/** Words the result of a whole relay or marathon. */
export function runResult(solve: Solve): string {
  const { speed, win } = text();
  const result = solve.isDnf ? solveTime(solve) : win.result(solve.moves, solveTime(solve));
  return `${formatSize(sizeOfKey(solve.size))} ${speed.events[solve.event]}: ${result}`;
}

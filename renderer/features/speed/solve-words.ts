import type { Average } from '../../../shared/records/averages.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { formats, text } from '../../ui/text.ts';

export function resultText(result: Average): string {
  if (result === null) return '–';
  return result === 'dnf' ? text().statistics.dnf : formats().shortTime(result);
}

export function solveTime({ isDnf, timeMs }: Solve): string {
  return resultText(isDnf ? 'dnf' : timeMs);
}

import type { StageName } from '../../shared/coach/review/index.ts';
import { formats, text } from '../ui/text.ts';

/** The trainer practises pace in two ways. Each answers one cause of lost time. */
export const PACE_FOR = { moves: undefined, stops: 'keepMoving', slow: 'faster' } as const;

export function stageName({ kind, first, last }: StageName): string {
  const { row, rows, column, columns, fringe, halves } = text().stages;
  if (kind === 'rows') return first === last ? row(first) : rows(first, last);
  if (kind === 'columns') return first === last ? column(first) : columns(first, last);
  return kind === 'fringe' ? fringe(first, last) : halves[kind];
}

export function seconds(ms: number): string {
  return formats().number(ms / 1000, 1);
}

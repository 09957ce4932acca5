import { describe, expect, it } from 'vitest';
import { type Direction, slideAll, solvedBoard } from '../../../shared/puzzle/board.ts';

import { closeUp } from './close-up.ts';

const letters = (text: string) => text.split('') as Direction[];

describe('closeUp', () => {
  const start = slideAll(solvedBoard({ width: 10, height: 4 }), letters('RRRR'))!;

  it('shows five columns round a small stretch, and every row of a low board', () => {
    expect(closeUp({ start, played: letters('DU'), shorter: [] })).toEqual({
      rows: { first: 0, count: 4 },
      columns: { first: 3, count: 5 },
    });
  });

  it('holds every cell that either way touches', () => {
    const { columns } = closeUp({ start, played: letters('LLLL'), shorter: letters('RRR') });
    expect(columns).toEqual({ first: 2, count: 8 });
  });
});

import { describe, expect, it } from 'vitest';
import { type Direction, slideAll, solvedBoard } from '../../../shared/puzzle/board.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { closeUp } from './close-up.ts';
import { explain } from './comparison.ts';

const letters = (text: string) => text.split('') as Direction[];
const comparison = (board: string, played: string, shorter: string) => ({
  start: parseBoard(board)!,
  played: letters(played),
  shorter: letters(shorter),
});
const R2D3 = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';

describe('explain', () => {
  it.each([
    [R2D3, 'LR', '', 'After 2 moves you were back where you began.'],
    [R2D3, 'LRUU', 'UU', 'Bringing 2 and 6 home took 4 moves. It can be done in 2 moves.'],
    [R2D3, 'LRUUULL', 'UUULL', 'You took 7 moves to finish from here. It can be done in 5 moves.'],
    // 15 lands at home, but by chance: nothing round it is settled.
    [
      '14 13 3 10/12 5 6 7/1 8 2 11/9 4 0 15',
      'RLL',
      'L',
      'You took 3 moves to a position that is 1 move away.',
    ],
  ])('%s: %s against %s', (board, played, shorter, sentence) => {
    expect(explain(comparison(board, played, shorter))).toBe(sentence);
  });

  it('does not call a finished row that was broken up a return to the same position', () => {
    expect(explain({ ...comparison(R2D3, 'LRU', ''), goalTiles: [3, 4] })).toMatch(/already home/);
  });
});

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

import { expect, test } from 'vitest';
import type { GameRecord } from '../../puzzle/game-record.ts';
import { finish } from '../search.ts';
import { Solver } from '../solver.ts';
import { findShortest } from './shortest-known.ts';

const shortestOf = (log: string) => {
  const record: GameRecord = { id: 'game', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log };
  return finish(findShortest(new Solver(), record));
};

test('the Shortest is the solver’s, however the game was played', () => {
  expect(shortestOf('L0L9')).toEqual({ moves: 2, shortest: true });
  expect(shortestOf('D0U9L9L9')).toEqual({ moves: 2, shortest: true });
});

test('above 4×4 the player’s own game, without its detours, beats a longer solution', () => {
  // Nine tiles are each one move from home, so nine moves are the fewest.
  const start = '0 1 2 3 4 5/7 8 9 10 11 6/13 14 15 16 17 12/19 20 21 22 23 18/25 26 27 28 29 24';
  const poorSolver = {
    *solve() {
      yield { activity: 'search' };
      return { moves: Array(13), shortest: false };
    },
  };
  const log = 'LLUDLLLURLUUU'.replaceAll(/./g, '$&0');
  const record = { id: 'game', origin: 'custom', start, log };
  expect(finish(findShortest(poorSolver, record))).toEqual({ moves: 9, shortest: true });
});

test.each(['L0', 'R0'])('an unfinished or illegal game has none: %s', (log) => {
  expect(() => shortestOf(log)).toThrow('Only a finished game has a Shortest');
});

import { expect, test } from 'vitest';
import type { GameRecord } from '../puzzle/game-record.ts';
import { finish } from '../solver/search.ts';
import { Solver } from '../solver/solver.ts';
import { findPar } from './par.ts';

const parOf = (log: string) => {
  const record: GameRecord = { id: 'game', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log };
  return finish(findPar(new Solver(), record));
};

test('par is the shortest solution, however the game was played', () => {
  expect(parOf('L0L9')).toEqual({ moves: 2, shortest: true });
  expect(parOf('D0U9L9L9')).toEqual({ moves: 2, shortest: true });
});

test.each(['L0', 'R0'])('an unfinished or illegal game has none: %s', (log) => {
  expect(() => parOf(log)).toThrow('Only a finished game has a par');
});

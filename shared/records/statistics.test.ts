import { expect, test } from 'vitest';
import { statisticsOf } from './statistics.ts';

const game = (moves, timeMs, rest = {}) => ({
  outcome: 'ranked',
  moves,
  timeMs,
  finishedAt: 1,
  parMoves: null,
  ...rest,
});

const figuresOf = (games) =>
  statisticsOf({
    outcomes: games.map(({ outcome }) => outcome),
    moves: games.map(({ moves }) => moves),
    timesMs: games.map(({ timeMs }) => timeMs),
    finishedAt: games.map(({ finishedAt }) => finishedAt),
    pars: games.map(({ parMoves }) => parMoves),
  });

test('sums up the ranked wins', () => {
  const games = [
    game(100, 20_000, { parMoves: 50 }),
    game(200, 40_000),
    game(1, 1, { outcome: 'practice' }),
    game(2, 2, { outcome: 'abandoned' }),
  ];
  expect(figuresOf(games)).toMatchObject({
    games: 4,
    time: { best: 20_000, mean: 30_000 },
    moves: { best: 100, mean: 150 },
    movesPerSecond: 5,
    againstPar: { games: 1, ratio: 2 },
    progress: [
      { game: 1, moves: 100 },
      { game: 2, moves: 200 },
    ],
  });
});

test('has no figures without games, and no speed without time', () => {
  expect(figuresOf([])).toMatchObject({
    games: 0,
    time: { mean: null },
    againstPar: null,
    progress: [],
  });
  expect(figuresOf([game(1, 0)]).movesPerSecond).toBeNull();
});

test('thins a long progress to the means of 300 runs', () => {
  const { progress } = figuresOf(Array.from({ length: 3000 }, (_, index) => game(index + 1, 1)));
  expect([progress.length, progress[0].moves, progress[299].game]).toEqual([300, 5.5, 3000]);
});

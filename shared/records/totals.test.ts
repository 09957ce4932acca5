import { expect, test } from 'vitest';
import { totalsOf } from './totals.ts';

const game = (moves, timeMs, rest = {}) => ({
  outcome: 'ranked',
  moves,
  timeMs,
  fewest: null,
  ...rest,
});

const figuresOf = (games) =>
  totalsOf({
    outcomes: games.map(({ outcome }) => outcome),
    moves: games.map(({ moves }) => moves),
    timesMs: games.map(({ timeMs }) => timeMs),
    shortest: games.map(({ fewest }) => fewest),
  });

test('sums up the ranked wins', () => {
  const games = [
    game(100, 20_000, { fewest: 50 }),
    game(200, 40_000),
    game(1, 1, { outcome: 'practice' }),
    game(2, 2, { outcome: 'abandoned' }),
  ];
  expect(figuresOf(games)).toMatchObject({
    games: 4,
    time: { best: 20_000, mean: 30_000 },
    moves: { best: 100, mean: 150 },
    movesPerSecond: 5,
    againstShortest: { games: 1, meanMoves: 100, meanShortest: 50 },
  });
});

test('has no figures without games, and no speed without time', () => {
  expect(figuresOf([])).toMatchObject({
    games: 0,
    time: { mean: null },
    againstShortest: null,
  });
  expect(figuresOf([game(1, 0)]).movesPerSecond).toBeNull();
});

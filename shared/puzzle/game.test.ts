import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolved, slideAll } from './board.ts';
import { replay, timedMoves, toRecord } from './game-record.ts';
import { act, ORIGINS, standingOf, startGame } from './game.ts';
import { parseBoard } from './notation.ts';

const NEARLY = '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12';
const ACTIONS = Array.from('UDLRzyh');
const begin = (board = NEARLY) => startGame({ id: 'a', origin: 'random', start: parseBoard(board) });
const play = (game, actions) =>
  [...actions].reduce((state, action) => state && act(state, action, state.timeMs + 5), game);

/** Every state of a game in which impossible actions are ignored, under a clock that jumps about. */
const histories = fc
  .tuple(
    fc.constantFrom(NEARLY, '1 2/0 3', '0 1 3/4 2 5/7 8 6'),
    fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.double({ min: -1000, max: 1e7, noNaN: true })), {
      maxLength: 60,
      size: 'max',
    }),
  )
  .map(([board, steps]) => {
    const states = [begin(board)];
    for (const [action, clockMs] of steps) {
      const next = act(states.at(-1), action, clockMs);
      if (next) states.push(next);
    }
    return states;
  });
const games = histories.map((states) => states.at(-1));

test('Up, Left, Up 5 ms apart win in 3 moves, and a further Right changes nothing', () => {
  const game = play(begin(), 'ULU');
  expect(game).toMatchObject({ won: true, moves: 3, timeMs: 10, log: 'U0L5U5' });
  expect(act(game, 'R', 15)).toBeUndefined();
});

test('a game is won exactly when its board is solved, and a win is final', () => {
  fc.assert(
    fc.property(games, (game) => {
      expect(game.won).toBe(isSolved(game.board));
      expect(ACTIONS.some((action) => act(game, action, 1e8))).toBe(!game.won);
    }),
  );
});

test('undo goes back to the start and redo comes back, each step a move', () => {
  fc.assert(
    fc.property(games, (game) => {
      fc.pre(!game.won);
      let steps = 0;
      let undone = game;
      for (let next = play(game, 'z'); next; next = play(next, 'z')) [undone, steps] = [next, steps + 1];
      expect(undone.board).toEqual(game.start);
      expect(play(undone, 'y'.repeat(steps))).toMatchObject({
        board: game.board,
        moves: game.moves + 2 * steps,
      });
    }),
  );
});

test('there is nothing to undo at the start, and nothing to redo after a new move', () => {
  expect(play(begin(), 'z')).toBeUndefined();
  expect(play(begin(), 'y')).toBeUndefined();
  expect(play(begin(), 'UzRy')).toBeUndefined();
  expect(play(begin(), 'Uzhy').lastMove).toBe('U');
});

test('the clock starts at the first move, counts whole milliseconds and never runs backwards', () => {
  fc.assert(
    fc.property(histories, (states) => {
      const times = states.map(({ timeMs }) => timeMs);
      expect(times).toEqual(times.map(Math.round).toSorted((a, b) => a - b));
      expect(states.find(({ moves }) => moves === 1)?.timeMs ?? 0).toBe(0);
    }),
  );
});

test('only a random or daily deal without help is ranked', () => {
  expect(ORIGINS.filter((origin) => standingOf({ origin, helped: false }) === 'ranked')).toEqual([
    'random',
    'daily',
  ]);
  expect(standingOf(play(begin(), 'UhLU'))).toBe('practice');
});

test('a record replays to the same game, and its timed moves to the same board', () => {
  fc.assert(
    fc.property(games, (game) => {
      const record = JSON.parse(JSON.stringify(toRecord(game)));
      const moves = timedMoves(record);
      expect(replay(record)).toEqual(game);
      expect(moves).toHaveLength(game.moves);
      expect(
        slideAll(
          game.start,
          moves.map(({ direction }) => direction),
        ),
      ).toEqual(game.board);
    }),
  );
});

test('a record with an impossible action added does not replay', () => {
  fc.assert(
    fc.property(games, (game) => {
      for (const action of ACTIONS) {
        const replayed = replay({ ...toRecord(game), log: `${game.log}${action}0` });
        expect(replayed).toEqual(act(game, action, game.timeMs));
      }
    }),
  );
});

test.each([
  'U',
  'U5',
  'u0',
  'U0L-5',
  'U0L05',
  'U0L1.5',
  'U0 L5',
  'U0L5x',
  'xU0',
  'D0D5',
  'z0',
  'U0y5',
  'h0h0',
  'U0L5U5R5',
  'U0L1234567890123',
])('the log %j does not replay', (log) => {
  expect(replay({ ...toRecord(begin()), log })).toBeUndefined();
});

test.each(['1 2/3 0', '2 1/3 0', 'board'])('a record that starts from %j does not replay', (start) => {
  expect(replay({ ...toRecord(begin()), start })).toBeUndefined();
});

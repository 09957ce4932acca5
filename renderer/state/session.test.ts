import { computed, signal } from '@lit-labs/signals';
import { expect, test } from 'vitest';
import { act, standingOf, startGame } from '../../shared/puzzle/game.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { Session } from './session.ts';

const fresh = () =>
  startGame({ id: 'a', origin: 'random', start: parseBoard('1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12') });

function begin(game = fresh(), clockMs = 0) {
  let now = 1000;
  const covered = signal(false);
  const session = new Session(
    { game, kind: { name: 'random' }, clockMs },
    computed(() => covered.get()),
    () => now,
  );
  const events = [];
  session.listen((event) => events.push(event));
  /** Time passes with the clock read twice a second, as in the window. */
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 500) {
      await Promise.resolve();
      now += Math.min(left, 500);
      session.clockMs();
    }
  };
  const sleep = async (ms) => {
    now += ms;
    session.clockMs();
    await Promise.resolve();
  };
  return { session, covered, events, pass, sleep };
}

test('the clock starts at the first move and stops at the solving one', async () => {
  const { session, pass } = begin();
  await pass(3000);
  session.slide('U');
  await pass(1234);
  session.slide('L');
  session.slide('U');
  await pass(3000);
  session.slide('R');
  session.undo();
  expect(session.game.get()).toMatchObject({ won: true, moves: 3, timeMs: 1234 });
  expect(session.clockMs()).toBe(1234);
});

test('5 s of play, 60 s minimised and 2 s of play are 7 s', async () => {
  const { session, pass } = begin();
  session.slide('U');
  await pass(5000);
  session.pauseIfUnderWay();
  await pass(60_000);
  session.paused.set(false);
  await pass(2000);
  expect(session.clockMs()).toBe(7000);
});

test('5 s of play, 60 s of a sleep that nobody announced and 2 s of play are 7 s', async () => {
  const { session, pass, sleep } = begin();
  session.slide('U');
  await pass(5000);
  await sleep(60_000);
  expect(session.paused.get()).toBe(true);
  await pass(10_000);
  session.paused.set(false);
  await pass(2000);
  expect(session.clockMs()).toBe(7000);
});

test('a page or a dialog stops the clock, hides the tiles and takes no moves', async () => {
  const { session, covered, pass } = begin();
  session.slide('U');
  covered.set(true);
  await pass(4000);
  session.slide('L');
  expect([session.isConcealed.get(), session.game.get().moves]).toEqual([true, 1]);
  covered.set(false);
  await pass(1000);
  expect([session.isConcealed.get(), session.clockMs()]).toEqual([false, 1000]);
});

test('a saved game comes back paused, with its time', async () => {
  const { session, pass } = begin(act(fresh(), 'U', 0), 4321);
  await pass(2000);
  expect([session.paused.get(), session.clockMs()]).toEqual([true, 4321]);
});

test('a push moves the whole run, and a refusal costs no move', () => {
  const { session, events } = begin();
  session.push(0);
  session.push(6);
  session.push(4);
  session.slide('R');
  expect(events).toEqual([
    { kind: 'refused', tile: 1 },
    { kind: 'moved' },
    { kind: 'moved' },
    { kind: 'refused', direction: 'R' },
  ]);
  expect(session.game.get().moves).toBe(2);
});

test('help makes a game practice, once', () => {
  const { session, events } = begin();
  session.markHelped();
  session.markHelped();
  expect([standingOf(session.game.get()), events.length]).toEqual(['practice', 1]);
});

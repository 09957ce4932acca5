import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DIRECTIONS, OPPOSITE, slide } from '../../../shared/puzzle/board.ts';
import { text } from '../../ui/text.ts';
import { CaseSupply } from './case-supply.ts';
import { drillParts } from './drills.test-helper.ts';
import { KeepMovingSyllabus } from './keep-moving.ts';
import { TrainerSyllabus } from './trainer-syllabus.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function playTimed(run, moves, waitBefore) {
  for (const [index, move] of moves.entries()) {
    vi.advanceTimersByTime(waitBefore(index));
    run.session.slide(move);
  }
}

/** Ten moves there and back come first, so that every way is long enough. */
function longWay(run, way) {
  const aside = DIRECTIONS.find((each) => each !== way[0] && slide(run.board, each));
  return [...Array.from({ length: 5 }, () => [aside, OPPOSITE[aside]]).flat(), ...way];
}

test('Keep moving succeeds however slow and long, and after any look at the start', () => {
  const { run } = drillParts();
  const syllabus = new KeepMovingSyllabus('shortRow', run);
  playTimed(run, longWay(run, run.methodWay(run.board)), (move) =>
    move === 0 ? 60_000 : 2000 + 100 * (move % 5),
  );
  expect(run.isMet.get()).toBe(true);
  expect(syllabus.conclude().headline).toBe(text().pace.noStops);
});

test('Keep moving goes back to the longest stop', () => {
  const { run } = drillParts();
  const syllabus = new KeepMovingSyllabus('shortRow', run);
  playTimed(run, longWay(run, run.methodWay(run.board)), (move) => ({ 3: 800, 7: 1200 })[move] ?? 250);
  const { headline, line, lookBack } = syllabus.conclude();
  expect([headline, lookBack.moves, lookBack.board]).toEqual([
    'You stopped here for 1.2 s',
    7,
    run.boards[7],
  ]);
  expect(line).toContain('2 stops');
});

test('Faster plays a case that met its Goal against the clock, and records no further try', async () => {
  const { run, players } = drillParts();
  const tries = [];
  const bridge = { caseTries: () => [], addCaseTry: ({ attempt }) => tries.push(attempt) };
  const supply = await CaseSupply.open('shortRows', 'ann', bridge, {
    recentSummaries: () => Promise.resolve([]),
  });
  const syllabus = new TrainerSyllabus('shortRows', supply, run, players, true);
  const start = run.board;
  const way = supply.training.way(start);
  const attempt = (moveMs) => {
    playTimed(run, way, () => moveMs);
    const result = syllabus.conclude();
    run.restart();
    return result;
  };
  const { next } = attempt(900);
  expect(next.label).toBe('Faster');
  next.go();
  expect(run.board).toEqual(start);
  expect([400, 200, 300].map(attempt).map(({ headline, line }) => `${headline} ${line}`)).toEqual([
    `2.00 s · Moves a second: 3.0 ${text().pace.restart}`,
    `1.00 s · Moves a second: 6.0 ${text().pace.newBest}`,
    '1.50 s · Moves a second: 4.0 Your best here is 1.00 s.',
  ]);
  expect(tries).toHaveLength(1);
});

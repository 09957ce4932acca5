import { signal } from '@lit-labs/signals';
import { expect, test } from 'vitest';
import { methodWay, shortestWay, wholeBoardDrill } from '../../../shared/coach/method/drill.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { drillParts } from './drills.test-helper.ts';
import { PracticeSyllabus } from './practice-syllabus.ts';

const ROW = {
  start: parseBoard('1 2 3 4/13 15 9 6/8 0 14 5/10 11 7 12'),
  wanted: [5, 6, 7, 8],
  finished: [1, 2, 3, 4],
};
const WAY = finish(shortestWay(new Solver(), ROW, ROW.start));
const METHOD = methodWay(ROW, ROW.start);

function open(position, hints = 'steps') {
  const parts = drillParts();
  return { ...parts, syllabus: new PracticeSyllabus(position, parts.run, signal({ hints }), () => {}) };
}

test('the Goal is the method’s, unless the player had done as well', () => {
  expect(WAY.length).toBeLessThan(METHOD.length);
  const goalAfter = (before) => open({ drill: ROW, before, way: WAY }).syllabus.goal();
  expect([goalAfter(METHOD.length + 1), goalAfter(METHOD.length)]).toEqual([METHOD.length, WAY.length]);
});

test('a column under the first row is not the method’s step, so its Goal is the short way', () => {
  const drill = { ...ROW, wanted: [5, 9, 13] };
  const way = finish(shortestWay(new Solver(), drill, drill.start));
  expect(open({ drill, before: 999, way }).syllabus.goal()).toBe(way.length);
});

test.each([
  ['a review’s position by the method', { drill: ROW, before: 99, way: WAY }, 'steps'],
  ['a review’s position by the short way', { drill: ROW, before: METHOD.length, way: WAY }, 'steps'],
  ['a replay’s position by the method', { drill: wholeBoardDrill(parseBoard('2 3 6/1 0 5/8 4 7')) }, 'steps'],
  [
    'a replay’s position by the short way',
    { drill: wholeBoardDrill(parseBoard('2 3 6/1 0 5/8 4 7')) },
    'shortest',
  ],
])('Hint gives one move at a time, and leads from a wrong start through %s', async (_, position, hints) => {
  const { syllabus, run, play } = open(position, hints);
  play('DRD');
  for (let asked = 0; !run.isMet.get(); asked++) {
    expect([syllabus.marks().hint, asked < 99]).toEqual([undefined, true]);
    await syllabus.hint();
    expect(run.slip.get()).toBeUndefined();
    play([syllabus.marks().hint.direction]);
  }
  expect(syllabus.conclude().stars).toBe(1);
});

test('meeting the Goal alone earns three stars and the way back, and anything less leads to Restart', () => {
  const { syllabus, run, play } = open({ drill: ROW, before: METHOD.length, way: WAY });
  play(METHOD);
  expect(syllabus.conclude()).toMatchObject({ headline: 'No shorter yet', stars: 2, next: undefined });
  run.restart();
  play(WAY);
  expect(syllabus.conclude()).toMatchObject({
    line: `Before: ${METHOD.length} moves. Now: ${WAY.length} moves.`,
    stars: 3,
    next: { label: 'Done' },
  });
});

import { signal } from '@lit-labs/signals';
import { expect, test } from 'vitest';
import { CHAPTERS } from '../../../shared/coach/course/course.ts';
import { isMet } from '../../../shared/coach/method/drill.ts';
import { exerciseOf, rungsOf } from '../../../shared/coach/course/ladder.ts';
import { lessonStep } from '../../../shared/coach/method/lesson.ts';
import { columnOf, gapPath, isSolved, rowOf, slide } from '../../../shared/puzzle/board.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { headlineOf, marksOf, spokenMarks } from '../../between-features/lesson-words.ts';
import { Navigation } from '../../state/navigation.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { ChapterSyllabus } from './chapter-syllabus.ts';
import { DrillRun } from './drill-run.ts';

/** All that this learner knows: follow the dots if there are any, and otherwise slide the marked cell's tile. */
function learnersMove(board, { target, route }) {
  const moves = gapPath(board, route.length > 1 ? route[1] : board.tiles.indexOf(target.tile));
  expect(moves).toHaveLength(1);
  return moves[0];
}

/** Where a headline says that its tile goes, read as a person would. */
function cellInWords(headline, board, { tile, tiles: [, second] }) {
  const at = (pattern) => board.tiles.indexOf(Number(pattern.exec(headline)[1]));
  if (/home$|^Turn \d+ in$|follow$/.test(headline)) return tile - 1;
  if (headline.startsWith('Park')) return second - 1;
  if (headline.includes('under')) return at(/under (\d+)/) + board.width;
  if (headline.includes('right of')) return at(/right of (\d+)/) + 1;
  return headline.includes('clockwise') ? board.tiles.indexOf(0) : undefined;
}

/** Plays by the marks alone, and checks at each move that the words name the same tile and cell. */
function followMarks(start, isDone) {
  let [board, moves] = [start, 0];
  for (; !isDone(board); moves++) {
    const step = lessonStep(board);
    const marks = marksOf(board, step);
    const { tile, cell } = marks.target;
    const headline = headlineOf(step);
    const isSame =
      Number(/\d+/.exec(headline)[0]) === tile &&
      (cellInWords(headline, board, step) ?? cell) === cell &&
      spokenMarks(board, step, DEFAULT_SETTINGS)[0] ===
        `${tile} goes to row ${rowOf(board, cell) + 1}, column ${columnOf(board, cell) + 1}.`;
    if (!isSame || moves > 20_000) expect.fail(`“${headline}” on ${board.tiles.join(' ')}`);
    board = slide(board, learnersMove(board, marks));
  }
  return { board, moves };
}

test.each(CHAPTERS)('the marks alone lead through every case of every marked rung of %s', (chapter) => {
  const random = seededRandom(30);
  for (const rung of rungsOf(chapter).slice(0, -1)) {
    for (let turn = 1; turn <= (chapter.startsWith('whole') ? 4 : 24); turn++) {
      const { drill, isDone } = exerciseOf(chapter, rung, turn, random);
      const { board, moves } = followMarks(drill.start, isDone);
      expect([isMet(drill, board), moves > 1]).toEqual([true, true]);
    }
  }
});

test('and win on every size', () => {
  const random = seededRandom(31);
  for (let width = 2; width <= 10; width++)
    for (let height = 2; height <= 10; height++)
      expect(followMarks(deal({ width, height }, random), isSolved).moves).toBeGreaterThan(0);
});

test.each(['rowEnd', 'columns'])(
  'each example of %s shows one idea, and stops where a rung below begins',
  (chapter) => {
    const story = (rung) => {
      const { drill, isDone } = exerciseOf(chapter, rung, 0);
      const { board, moves } = followMarks(drill.start, isDone);
      expect(moves).toBeLessThan(10);
      return `${lessonStep(drill.start).task} → ${isMet(drill, board) ? `done in ${moves}` : lessonStep(board).task}`;
    };
    expect(rungsOf(chapter).slice(0, -1).map(story)).toEqual([
      'turn-in → done in 2',
      'line-up → turn-in',
      'park → line-up',
      'make-way → park',
      'make-way → park',
    ]);
  },
);

function open(chapter, done = {}) {
  const dialogs = new Dialogs();
  const navigation = new Navigation(dialogs);
  navigation.open({ page: 'drill', chapter });
  const run = new DrillRun(navigation, dialogs);
  const progress = signal(done);
  const advance = (key, value) =>
    progress.set({ ...progress.get(), [key]: Math.max(value, progress.get()[key] ?? 0) });
  const syllabus = new ChapterSyllabus(chapter, undefined, run, { progress, advance }, undefined, navigation);
  function solve() {
    for (const move of run.methodWay(run.session.game.get().board)) run.session.slide(move);
    return syllabus.conclude();
  }
  function beShown() {
    syllabus.showMe();
    run.stopShowing();
    run.isShown.set(true);
    const result = solve();
    run.again();
    return result;
  }
  return { syllabus, run, progress, navigation, solve, beShown };
}

test('a chapter leads up its ladder, and three successes on top pass it with three stars', () => {
  const { syllabus, navigation, progress, solve } = open('rowEnd');
  const rungs = [];
  while (navigation.top.get().chapter === 'rowEnd') {
    rungs.push(syllabus.rung.get());
    solve().next.go();
  }
  expect(rungs.join(' ')).toBe(
    'turnIn lineUp lineUp park park foresee foresee foresee trapped trapped trapped own own own',
  );
  expect([navigation.top.get().chapter, progress.get()['rowEnd-best']]).toEqual(['columns', 3]);
});

test('on top, Hint gives the reason, then the route, then one move, and leaves one star', () => {
  const { syllabus, run, progress, solve } = open('rowEnd', { 'rowEnd-own': 1 });
  const marked = () => ['route', 'hint'].filter((mark) => syllabus.marks()[mark]).join();
  const degrees = [marked()];
  for (let asked = 0; asked < 3; asked++) degrees.push((syllabus.hint(), marked()));
  expect(degrees).toEqual(['', '', 'route', 'route,hint']);
  run.session.slide(syllabus.marks().hint.direction);
  expect(syllabus.marks().hint).toBeUndefined();
  expect([solve().stars, progress.get()['rowEnd-own']]).toEqual([1, 1]);
});

test('a drill that was shown is no success when done again, and a second showing offers the rung below', () => {
  const { syllabus, progress, solve, beShown } = open('rowEnd', { 'rowEnd-own': 1 });
  expect(beShown().also).toBeUndefined();
  const { also } = beShown();
  solve();
  expect(progress.get()['rowEnd-own']).toBe(1);
  also.go();
  expect(syllabus.rung.get()).toBe('trapped');
});

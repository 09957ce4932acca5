import { expect, test } from 'vitest';
import { CHAPTERS } from '../../../shared/coach/course/course.ts';
import { isMet } from '../../../shared/coach/method/drill.ts';
import { exerciseOf, rungsOf } from '../../../shared/coach/course/ladder.ts';
import { lessonStep } from '../../../shared/coach/method/lesson.ts';
import { columnOf, isSolved, OPPOSITE, rowOf, slide } from '../../../shared/puzzle/board.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { actionOf, flagInWords, headlineOf, marksOf } from '../../between-features/lesson-words.ts';
import { text } from '../../ui/text.ts';
import { ChapterSyllabus } from './chapter-syllabus.ts';
import { drillParts } from './drills.test-helper.ts';

const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** All that this learner knows: slide the tile that has an arrow, the way that it points. */
function slideArrow(board, { tile, direction }) {
  const next = slide(board, direction);
  if (next?.tiles[board.tiles.indexOf(0)] !== tile) expect.fail(`${tile} cannot slide ${direction}`);
  return next;
}

/** Where a headline says that its tile goes, read as a person would. */
function cellInWords(headline, board, { tile, tiles: [, second] }) {
  const at = (pattern) => board.tiles.indexOf(Number(pattern.exec(headline)[1]));
  if (/home$|follow$/.test(headline)) return tile - 1;
  if (headline.endsWith('for now')) return second - 1;
  if (headline.includes('under')) return at(/under \[(\d+)/) + board.width;
  return headline.includes('right of') ? at(/right of \[(\d+)/) + 1 : undefined;
}

/** Plays by the large arrow alone, and checks at each move that the words say what the marks show. */
function followMarks(start, isDone) {
  let board = start;
  let moves = 0;
  for (; !isDone(board); moves++) {
    const step = lessonStep(board);
    const { hint, following, target } = marksOf(board, step);
    const { tile, cell } = target;
    const headline = headlineOf(step);
    const arrows = [hint, ...following];
    arrows.reduce(slideArrow, board);
    const last = step.task === 'circle' ? hint : arrows.at(-1);
    const isSame =
      new Set(arrows.map((arrow) => arrow.tile)).size === arrows.length &&
      (step.task === 'circle' || Number(/\d+/.exec(headline)[0]) === tile) &&
      (cellInWords(headline, board, step) ?? cell) === cell &&
      actionOf(board, step).replace(' can slide', '').endsWith(`[${last.tile}] ${WAYS[last.direction]}.`) &&
      flagInWords(board, step) ===
        `Take [${tile}] to row ${rowOf(board, cell) + 1}, column ${columnOf(board, cell) + 1}.`;
    if (!isSame || moves > 20_000) expect.fail(`“${headline}” on ${board.tiles.join(' ')}`);
    board = slideArrow(board, hint);
  }
  return { board, moves };
}

test.each(CHAPTERS)('the marks alone lead through every case of every marked rung of %s', (chapter) => {
  const random = seededRandom(30);
  for (const rung of rungsOf(chapter).slice(0, -1)) {
    for (let turn = 1; turn <= (chapter.startsWith('whole') ? 4 : 24); turn++) {
      const { drill, isDone } = exerciseOf(chapter, rung, turn, random);
      const { board, moves } = followMarks(drill.start, isDone);
      expect([isMet(drill, board), moves > 1]).toEqual([true, rung !== 'slideIn']);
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
  const { navigation, run, progress, players, play } = drillParts(done);
  navigation.open({ page: 'drill', chapter });
  const syllabus = new ChapterSyllabus(chapter, undefined, run, players, navigation, () => navigation.show());
  function solve() {
    for (const move of run.methodWay(run.session.game.get().board)) run.session.slide(move);
    return syllabus.conclude();
  }
  function beShown() {
    syllabus.showMe();
    run.stopShowing();
    run.isShown.set(true);
    const result = solve();
    run.restart();
    return result;
  }
  return { syllabus, run, progress, navigation, play, solve, beShown };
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

const marksShown = (syllabus) =>
  ['hint', 'following', 'target'].filter((mark) => syllabus.marks()[mark]).join();

test.each(CHAPTERS)('a learner who knows only the arrows climbs %s as far as On your own', (chapter) => {
  const { syllabus, run, play } = open(chapter);
  while (syllabus.rung.get() !== 'own') {
    while (!run.isMet.get()) play([syllabus.marks().hint.direction]);
    const { stars, next } = syllabus.conclude();
    expect(stars).toBe(3);
    next.go();
  }
});

test('the course begins with a single move, and each step adds at most one mark', () => {
  const { syllabus, solve } = open('oneTile');
  const marks = {};
  expect(syllabus.goal()).toBe(1);
  for (; syllabus.rung.get() !== 'zigzag'; solve().next.go())
    marks[syllabus.rung.get()] = marksShown(syllabus);
  expect(Object.values(marks)).toEqual(['hint', 'hint,following', 'hint,following,target']);
});

test.each([
  [{ 'oneTile-walkRound': 1 }, 'walkRound'],
  [{ 'oneTile-walkRound': 2, 'oneTile-walkAgain': 2 }, 'zigzag'],
  [{ 'oneTile-own': 1 }, 'own'],
])('progress of %j, stored without the single move, goes on at %s', (done, rung) => {
  expect(open('oneTile', done).syllabus.rung.get()).toBe(rung);
});

test('on top, each Hint gives more, and the round says that it does not count', () => {
  const { syllabus, progress, solve } = open('rowEnd', { 'rowEnd-own': 1 });
  const shown = [];
  for (let asked = 0; asked < 4; asked++) {
    shown.push([marksShown(syllabus), syllabus.note().line]);
    syllabus.hint();
  }
  expect(shown.map(([marks]) => marks)).toEqual([
    '',
    'target',
    'hint,following,target',
    'hint,following,target',
  ]);
  expect(shown[1][1]).toBe(text().reasons.trapped(3, 4));
  expect(solve()).toMatchObject({ stars: 1, line: text().course.notCounted.hinted });
  expect(progress.get()['rowEnd-own']).toBe(1);
});

test('Hint takes the place of “You have been here before”, which stays away while the arrows are followed', () => {
  const { syllabus, run, play } = open('oneTile', { 'oneTile-slideIn': 1 });
  const [move] = run.methodWay(run.board);
  for (let times = 0; times < 3; times++) play([move, OPPOSITE[move]]);
  expect(run.slip.get().kind).toBe('circle');
  const before = syllabus.note();
  syllabus.hint();
  expect([run.slip.get(), syllabus.note().line === before.line]).toEqual([undefined, false]);
  play([move]);
  expect(run.slip.get()).toBeUndefined();
});

test('after chapter 6, Next is a real game', () => {
  const { navigation, solve } = open('whole4', { 'whole4-own': 2 });
  solve().next.go();
  expect(navigation.pages.get()).toEqual([]);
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

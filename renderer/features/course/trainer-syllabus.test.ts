import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { generateDrill } from '../../../shared/coach/course/course.ts';
import { areHome, DIRECTIONS, gapCell, OPPOSITE, slide } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { seededRandom } from '../../../shared/random.ts';
import { text } from '../../ui/text.ts';
import { CaseSupply } from './case-supply.ts';
import { drillParts } from './drills.test-helper.ts';
import { TrainerSyllabus } from './trainer-syllabus.ts';

const DRILL = 'secondRow';
const OWN = generateDrill(DRILL, 0, seededRandom(4)).start;
const GAMES = [{ cases: [{ drill: DRILL, board: formatBoard(OWN), spare: 20 }] }];

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 0, 1, 12) }));
afterEach(() => void vi.useRealTimers());

async function open(tries = [], games = []) {
  const parts = drillParts({ [`${DRILL}-examples`]: 2 });
  const bridge = { caseTries: () => [...tries], addCaseTry: ({ attempt }) => tries.push(attempt) };
  const supply = await CaseSupply.open(DRILL, 'ann', bridge, {
    recentSummaries: () => Promise.resolve(games),
  });
  const { run, play, players } = parts;
  const syllabus = new TrainerSyllabus(DRILL, supply, run, players);
  const way = () => supply.training.way(run.board);
  const solve = () => (play(way()), syllabus.conclude());
  /** Goes there and back, first by a move that is on no shortest way where there is one. */
  function waste(moves) {
    const open = DIRECTIONS.filter(
      (each) => slide(run.board, each) && areHome(slide(run.board, each), [1, 2, 3, 4]),
    );
    const goalAfter = (each) => supply.training.goal(slide(run.board, each));
    const [move] = open.toSorted((a, b) => goalAfter(b) - goalAfter(a));
    for (let made = 0; made < moves; made += 2) play([move, OPPOSITE[move]]);
  }
  return { ...parts, syllabus, tries, training: supply.training, way, solve, waste };
}

test.each([
  ['Restart', ({ run }) => run.restart()],
  ['Undo', ({ run }) => Array.from({ length: 10 }, () => run.undo())],
])('ten wasted moves count, though %s takes them back', async (_, takeBack) => {
  const trainer = await open();
  trainer.waste(10);
  takeBack(trainer);
  const { stars, line, next } = trainer.solve();
  expect([stars, line]).toEqual([2, text().trainer.firstTryCounts]);
  next.go();
  expect([trainer.tries.map(({ spare }) => spare), trainer.syllabus.goal()]).toEqual([[10], 6]);
});

test('a try that can still meet the Goal may be restarted or skipped, and a lost one counts when it is left', async () => {
  const { syllabus, run, tries, play, way, solve, waste } = await open();
  play(way().slice(0, 3));
  syllabus.skip();
  play(way().slice(0, 3));
  run.restart();
  expect(solve().stars).toBe(3);
  syllabus.skip();
  waste(2);
  syllabus.skip();
  waste(4);
  syllabus.close();
  expect(tries.map(({ spare }) => spare)).toEqual([0, null, 4]);
});

test('Hint gives one move, and the try is a miss with one star', async () => {
  const { syllabus, run, tries, play, way, solve } = await open();
  syllabus.hint();
  expect([syllabus.marks().hint.direction, run.session.game.get().moves]).toEqual([way()[0], 0]);
  play([way()[0]]);
  expect(syllabus.marks().hint).toBeUndefined();
  expect([solve().stars, tries[0].spare]).toEqual([1, null]);
});

test('the correction names the real slip, outlasts further keys, and is practised from there', async () => {
  const { syllabus, run, training, play, way, solve, waste } = await open();
  play(way().slice(0, 2));
  waste(2);
  const { lookBack, line, next } = solve();
  const { boards } = run;
  const { hint } = lookBack.marks;
  const wrong = boards[lookBack.moves + 1].tiles[gapCell(lookBack.board)];
  expect(lookBack.moves + 1 + training.goal(slide(lookBack.board, hint.direction))).toBe(6);
  expect(lookBack.moves + 1 + training.goal(boards[lookBack.moves + 1])).toBe(8);
  expect(line).toContain(
    `At move ${lookBack.moves + 1} you slid [${wrong}]. It is better to slide [${hint.tile}]`,
  );

  await Promise.resolve();
  play(DIRECTIONS);
  expect([run.isMet.get(), run.boards]).toEqual([true, boards]);
  next.go();
  expect([run.board, syllabus.marks().hint]).toEqual([lookBack.board, hint]);
  expect(syllabus.note().headline).toBe('Here there was a shorter way');
  expect(solve().stars).toBe(2);
});

test('after the coach has shown a case, no other button leads than Restart', async () => {
  const { run, solve } = await open();
  run.isShown.set(true);
  expect(solve()).toMatchObject({ headline: 'Shown by the coach', also: { label: 'Next' } });
  expect(solve().next).toBeUndefined();
});

test('a position from a game is cut to the player’s depth, returns as it was, and only a miss is called one', async () => {
  const { sources } = text().trainer;
  const first = await open([], GAMES);
  const { board } = first.run;
  expect(first.training.goal(OWN)).toBeGreaterThan(15);
  expect([first.syllabus.goal(), first.syllabus.note().line]).toEqual([6, sources.gameEnd]);
  first.solve().next.go();
  first.solve();

  vi.setSystemTime(new Date(2026, 0, 2, 12));
  const second = await open(first.tries, GAMES);
  expect([second.run.board, second.syllabus.note().line]).toEqual([board, sources.met]);
  second.waste(4);
  second.solve().also.go();
  second.solve();

  vi.setSystemTime(new Date(2026, 0, 3, 12));
  expect((await open(first.tries, GAMES)).syllabus.note().line).toBe(sources.missed);
});

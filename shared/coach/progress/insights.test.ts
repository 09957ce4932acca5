import { describe, expect, test } from 'vitest';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { insightOf, insightsOf } from './insights.ts';
import { simulate } from '../testing/simulated-players.test-helper.ts';
import { checkFacts } from '../testing/study-facts.test-helper.ts';
import { byLesson, playUntil, positions, recordOf, steady } from '../testing/study-games.test-helper.ts';
import { studyGame } from '../review/study.ts';

const solver = new Solver();
/** With 1,000 no two sets share a game. */
const GAMES = Number(process.env.DIAGNOSIS_GAMES ?? 20);

function studied(game) {
  const study = finish(studyGame(solver, recordOf(game)));
  try {
    checkFacts(game, study);
  } catch (cause) {
    throw new Error(`A false fact about ${JSON.stringify(recordOf(game))}`, { cause });
  }
  return study;
}

function diagnosis(games) {
  const { habit, way, stages } = insightsOf(games);
  const [{ first, pausedMs, costMs }] = stages;
  if (habit) return `${habit.chapter} ${habit.rung}`;
  return 2 * pausedMs > costMs ? `pauses in row ${first}` : `get shorter by ${way}`;
}

describe('Insights names the habit in 95 of 100 sets of ten games', () => {
  test.each([
    ['clumsy', 'oneTile zigzag'],
    ['trapping', 'rowEnd park'],
    ['badColumns', 'columns park'],
    ['longTurn', 'lastThree whichWay'],
    ['pausing', 'pauses in row 2'],
    ['steady', 'get shorter by rows'],
    ['fringe', 'get shorter by fringes'],
    ['grids', 'get shorter by halves'],
  ])('of a %s player: %s', { timeout: 2000 * GAMES }, (style, expected) => {
    const random = seededRandom(31 + style.length);
    const side = style === 'grids' ? 6 : 4;
    const games = Array.from({ length: style === 'grids' && GAMES < 1000 ? 12 : GAMES }, () =>
      insightOf(studied(simulate(style, deal({ width: side, height: side }, random), random))),
    );
    const drawn = () => {
      const pool = [...games];
      return Array.from({ length: 10 }, () => pool.splice(random(pool.length), 1)[0]);
    };
    const sets = Array.from({ length: 100 }, (_, set) =>
      GAMES >= 1000 ? games.slice(10 * set, 10 * set + 10) : drawn(),
    );
    const wrong = sets.map(diagnosis).filter((said) => said !== expected);
    if (GAMES >= 1000) console.log(`${style}: ${100 - wrong.length} of 100`);
    expect(wrong.length, wrong.join()).toBeLessThanOrEqual(5);
  });
});

test('a corner is found trapped in every game that fetches the last tile to a row that is home but for it', () => {
  const random = seededRandom(4);
  const games = Array.from({ length: 15 }, () => simulate('trapping', deal({ width: 4, height: 4 }, random), random));
  const trapped = games.filter(({ start, moves }) =>
    positions(start, moves).some(
      ({ tiles }) => tiles.slice(0, 3).join() === '1,2,3' && tiles[7] === 4 && tiles[3] !== 0,
    ),
  );
  expect(trapped.length).toBeGreaterThanOrEqual(10);
  for (const game of trapped)
    expect(studied(game).findings, recordOf(game).start).toContainEqual(expect.objectContaining({ kind: 'lone-corner', tile: 4 }));
});

test('good play by the method, with a pause in each game, has no habit', () => {
  const random = seededRandom(5);
  const games = Array.from({ length: 6 }, () => {
    const start = deal({ width: 4, height: 4 }, random);
    const game = steady(start, playUntil(start, byLesson));
    return insightOf(studied({ ...game, delays: game.delays.with(1 + random(50), 2500) }));
  });
  expect(insightsOf(games).habit).toBeUndefined();
});

test('a trend compares the newer half with the older, over the commonest way', () => {
  const game = (costMs, way = 'rows') => ({
    way,
    stages: [{ kind: way, first: 1, last: 1, top: 0, left: 0, spare: 1, pausedMs: 0, costMs }],
    steps: Array(4).fill({ method: 0, over: 0 }),
  });
  const { staged, stages } = insightsOf([game(2), game(90, 'columns'), game(4), game(6), game(8), game(10)]);
  expect([staged, stages]).toMatchObject([
    5,
    [{ costMs: 6, trend: { before: 9, now: 3, change: 'better' } }],
  ]);
});

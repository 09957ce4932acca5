// Simulated players, who share no code with the coach, each play a pool of games, and histories are drawn from the pools.
// `npm run soak:progress` uses larger pools on seeds that no threshold was fitted to, and prints the rates.
import { describe, expect, test } from 'vitest';
import { deal } from '../../puzzle/shuffle.ts';
import { type Random, seededRandom } from '../../random.ts';
import { timelineOf } from '../../records/timeline.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { sum } from '../../sums.ts';
import { studyGame } from '../review/study.ts';
import { simulate } from '../testing/simulated-players.test-helper.ts';
import { checkFacts } from '../testing/study-facts.test-helper.ts';
import { byLesson, playUntil, positions, recordOf, steady } from '../testing/study-games.test-helper.ts';
import { hesitationMs, waitMs } from '../testing/uneven-hand.test-helper.ts';
import { adviceOf, stageMeansOf, trainingEffects } from './advice.ts';
import { summarise } from './study-summary.ts';

const IS_SOAK = process.env.npm_lifecycle_event?.startsWith('soak:');
const SEED = IS_SOAK ? 9703 : 31;
const POOL = IS_SOAK ? 400 : 20;
const HISTORIES = IS_SOAK ? 4000 : 800;
const LONG = { timeout: 3_600_000 };
const solver = new Solver();

function studied(game) {
  const study = finish(studyGame(solver, recordOf(game)));
  try {
    checkFacts(game, study);
  } catch (cause) {
    throw new Error(`A false fact about ${JSON.stringify(recordOf(game))}`, { cause });
  }
  return study;
}

/** These players make the steady player's moves, with waits of their own. */
const WAITS = {
  slow: (random: Random) => waitMs('log-normal, 30 %', 1.2, random),
  oftenStopping: (random: Random) =>
    waitMs('log-normal, 30 %', 4, random) + (random(15) === 0 ? hesitationMs(random) : 0),
};

const pools = new Map();

function poolOf(player: string) {
  const random = seededRandom(SEED + sum(player.split('').map((letter) => letter.charCodeAt(0))));
  const side = player === 'grids' ? 6 : 4;
  const play = () => {
    const wait = WAITS[player];
    const game = simulate(wait ? 'steady' : player, deal({ width: side, height: side }, random), random);
    const delays = wait ? game.delays.map((ms) => ms && wait(random)) : game.delays;
    return summarise(studied({ ...game, delays }));
  };
  // Four of a lapsing player's five games are steady, so one odd game in a small pool would raise their share of lapses.
  const games = player === 'steady' ? Math.max(POOL, 60) : POOL;
  if (!pools.has(player)) pools.set(player, Array.from({ length: side > 4 ? 12 + POOL / 10 : games }, play));
  return pools.get(player);
}

/** Gives the share of histories that pass. `playerAt` names who played each game, from the newest. */
function rate(name: string, length: number, playerAt, passes): number {
  const random = seededRandom(SEED);
  const histories = Array.from({ length: HISTORIES }, () => {
    const unused = new Map();
    return Array.from({ length }, (_, at) => {
      const player = playerAt(at, random);
      if (!unused.has(player)) unused.set(player, [...poolOf(player)]);
      return unused.get(player).splice(random(unused.get(player).length), 1)[0];
    });
  });
  const share = histories.filter(passes).length / HISTORIES;
  if (IS_SOAK) console.log(`${name}, ${length} games: ${(100 * share).toFixed(1)} %`);
  return share;
}

function diagnosis(games): string {
  const advice = adviceOf(games);
  if (advice.cause === 'habit') return `${advice.chapter} ${advice.rung}`;
  if (advice.cause === 'moves') return `moves by ${stageMeansOf(games).style}`;
  return advice.cause === 'stops' ? `stops in row ${advice.stage.first}` : advice.cause;
}

function claimsChange(games): boolean {
  const column = (figure: string) => games.map(({ stages }) => sum(stages.map((stage) => stage[figure])));
  const finishedAt = games.map((_, at) => at);
  const { time } = timelineOf({ games: 0, time: column('timeMs'), moves: column('moves'), finishedAt });
  const { trend, cured } = adviceOf(games);
  return !!cured || trend.change !== 'same' || (time.trend?.change ?? 'same') !== 'same';
}

describe('the advice matches the player in 95 of 100 histories', () => {
  test.for([
    ['clumsy', 'oneTile zigzag'],
    ['trapping', 'rowEnd park'],
    ['badColumns', 'columns park'],
    ['longTurn', 'lastThree whichWay'],
    ['pausing', 'stops in row 2'],
    ['oftenStopping', 'stops'],
    ['slow', 'slow'],
    ['steady', 'moves by rows'],
    ['fringe', 'moves by fringes'],
    ['grids', 'moves by halves'],
  ])('%s: %s', LONG, ([player, expected]) => {
    const matches = (games) => diagnosis(games).startsWith(expected);
    expect(rate(`${player} is told "${expected}"`, 10, () => player, matches)).toBeGreaterThanOrEqual(0.95);
  });
});

const HABITUAL = ['trapping', 'clumsy', 'badColumns', 'longTurn'];
const lapsing = (habitual: string) => (_, random: Random) => (random(5) === 0 ? habitual : 'steady');

test.for(HABITUAL)('one game in five as the %s player is no habit', LONG, (habitual) => {
  const hasHabit = (games) => adviceOf(games).cause === 'habit';
  for (const length of [5, 10, 20])
    expect(
      rate(`Lapses as ${habitual}, called a habit`, length, lapsing(habitual), hasHabit),
    ).toBeLessThanOrEqual(0.05);
});

test.for<[string, unknown]>([
  ['steady', () => 'steady'],
  ['trapping', () => 'trapping'],
  ['badColumns', () => 'badColumns'],
  ['oftenStopping', () => 'oftenStopping'],
  ['lapsing', lapsing('trapping')],
])('an unchanged %s player is told of a change in at most 5 of 100 histories', LONG, ([name, playerAt]) => {
  for (const length of [5, 10, 20])
    expect(rate(`Unchanged ${name}, told of a change`, length, playerAt, claimsChange)).toBeLessThanOrEqual(
      0.05,
    );
});

test.for([
  [5, 5, 'steady', 'moves by rows'],
  [5, 12, 'steady', 'moves by rows'],
  [15, 5, 'steady', 'moves by rows'],
  [5, 5, 'pausing', 'stops in row 2'],
])(
  '%i games that trap the corner and %i %s ones are a cure, and next is %s',
  LONG,
  ([trapped, clean, since, next]) => {
    const isCured = (games) => adviceOf(games).cured === 'trap' && diagnosis(games) === next;
    const playerAt = (at: number) => (at < clean ? since : 'trapping');
    expect(
      rate(`Cured for ${clean} ${since} games`, trapped + clean, playerAt, isCured),
    ).toBeGreaterThanOrEqual(0.95);
  },
);

test('one slip after a cure does not bring the habit back', LONG, () => {
  const trapped = poolOf('trapping').filter(({ hasTrap }) => hasTrap);
  const games = [trapped[0], ...poolOf('steady').slice(0, 9), ...trapped.slice(1, 11)];
  expect(adviceOf(games).cause).toBe('moves');
});

test('a corner is found trapped in every game that fetches the last tile to a row that is home but for it', () => {
  const random = seededRandom(4);
  const games = Array.from({ length: 15 }, () =>
    simulate('trapping', deal({ width: 4, height: 4 }, random), random),
  );
  const trapped = games.filter(({ start, moves }) =>
    positions(start, moves).some(
      ({ tiles }) => tiles.slice(0, 3).join() === '1,2,3' && tiles[7] === 4 && tiles[3] !== 0,
    ),
  );
  expect(trapped.length).toBeGreaterThanOrEqual(10);
  for (const game of trapped)
    expect(studied(game).findings, recordOf(game).start).toContainEqual(
      expect.objectContaining({ kind: 'lone-corner', tile: 4 }),
    );
});

test('good play by the method, with a pause in each game, has no habit', () => {
  const random = seededRandom(5);
  const games = Array.from({ length: 6 }, () => {
    const start = deal({ width: 4, height: 4 }, random);
    const game = steady(start, playUntil(start, byLesson));
    return summarise(studied({ ...game, delays: game.delays.with(1 + random(50), 2500) }));
  });
  expect(adviceOf(games).cause).not.toBe('habit');
});

test('the stages are averaged over the commonest style', () => {
  const game = (costMs, style = 'rows') => ({ style, stages: [{ kind: style, first: 1, last: 1, costMs }] });
  expect(stageMeansOf([game(2), game(90, 'columns'), game(4), game(9)])).toMatchObject({
    style: 'rows',
    count: 3,
    stages: [{ costMs: 5 }],
  });
});

test('training is judged by the games before its first try and since, beyond chance', () => {
  const drill = 'shortRow';
  const effectOn = (extras: number[]) => {
    const games = extras.map((spare, finishedAt) => ({ finishedAt, cases: [{ drill, spare }] }));
    return trainingEffects([{ drill, at: extras.length / 2 - 0.5 }], games)[0].trend;
  };
  expect(effectOn([12, 10, 14, 6, 8, 7])).toBeUndefined();
  expect(effectOn([12, 6, 14, 8, 10, 6, 12, 4, 8, 10])).toEqual({ before: 10, now: 8, change: 'same' });
  expect(effectOn([12, 10, 14, 12, 10, 14, 12, 6, 8, 7, 6, 8, 7, 7])).toEqual({
    before: 12,
    now: 7,
    change: 'better',
  });
});

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finish } from '../solver/search.ts';
import { Solver } from '../solver/solver.ts';
import { type Insight, insightOf, insightSchema, insightsOf } from './insights.ts';
import { studyGame } from './study.ts';

const game = (
  spare: number,
  findings: Insight['findings'] = [],
  kind: 'rows' | 'columns' = 'rows',
): Insight => ({
  stages: [
    { kind, first: 1, last: 1, timeMs: 1000 * spare, spare },
    { kind, first: 2, last: 3, timeMs: 500, spare: 1 },
  ],
  findings,
});

test('a study is stored as its spare moves and kinds of finding, and with help has no stages', () => {
  const log = 'D0U100D100U100L100L100';
  const study = finish(
    studyGame(new Solver(), { id: 'game', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log }),
  );
  const stored = v.parse(insightSchema, insightOf(study, false));
  expect(stored.stages.at(-1)).toEqual({ kind: 'rows', first: 2, last: 3, timeMs: 500, spare: 4 });
  expect(stored.findings).toEqual(['circle']);
  expect(insightOf(study, true).stages).toEqual([]);
});

test('trends compare the newer half with the older, over the commonest order of lines', () => {
  const { staged, stages } = insightsOf([
    game(2),
    game(90, [], 'columns'),
    game(4),
    game(6),
    game(8),
    game(10),
  ]);
  expect(staged).toBe(5);
  expect(stages[0]).toMatchObject({ spare: { mean: 6, change: -6 }, timeMs: { mean: 6000, change: -6000 } });
});

test('the weakest stage and the commonest finding choose the drill', () => {
  expect(insightsOf([game(9, ['pause', 'lone-corner']), game(5, ['lone-corner'])])).toMatchObject({
    commonest: { kind: 'lone-corner', games: 2 },
    weakest: { line: { first: 1 }, chapter: 'rowEnd' },
  });
  expect(insightsOf([game(0)]).weakest).toMatchObject({ line: { first: 2 }, chapter: 'shortRows' });
});

test('games without stages have no weakest one', () => {
  expect(insightsOf([{ stages: [], findings: [] }])).toEqual({ staged: 0, stages: [] });
});

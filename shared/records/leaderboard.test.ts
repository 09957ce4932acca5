import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEvent, readEvent } from '../../main/storage/history-lines.ts';
import { afterEvent, EMPTY_LEADERBOARD, leaderboardOf } from './leaderboard.ts';
import { Ledger } from './ledger.ts';
import { topTen } from './ranking.ts';

const size = fc.constantFrom('3x3', '4x4');
const small = fc.integer({ min: 1, max: 6 });
const name = fc.oneof(fc.string(), fc.constant('","start":"'));
const game = fc.record({
  type: fc.constant('game'),
  size,
  name,
  moves: small,
  timeMs: small,
  finishedAt: small,
  outcome: fc.constantFrom('ranked', 'ranked', 'ranked', 'practice', 'abandoned'),
  origin: fc.constant('random'),
});
const events = fc
  .array(
    fc.oneof(
      { weight: 40, arbitrary: game },
      { weight: 5, arbitrary: fc.record({ type: fc.constant('rename'), name }) },
      fc.record({ type: fc.constant('clear'), size }),
    ),
    { maxLength: 120, size: 'max' },
  )
  .map((list) =>
    list.map((event, index) => ({ ...event, id: `g${event.type === 'game' ? index : index >> 1}` })),
  );

test('event by event or from the written lines, the leaderboard is the same', () => {
  fc.assert(
    fc.property(events, (list) => {
      const ledger = new Ledger();
      for (const event of list)
        ledger.apply(readEvent(formatEvent(event, { start: '1 2/0 3', log: 'L0' })), 0);
      expect(list.reduce(afterEvent, EMPTY_LEADERBOARD)).toEqual(leaderboardOf(ledger));
    }),
  );
});

test('each order is the first ten of a stable sort', () => {
  fc.assert(
    fc.property(fc.array(game, { maxLength: 60, size: 'max' }), (scores) => {
      const sorted = (first, second) =>
        scores
          .filter((score) => score.size === '4x4')
          .sort((a, b) => a[first] - b[first] || a[second] - b[second] || a.finishedAt - b.finishedAt)
          .slice(0, 10);
      expect(topTen(scores, '4x4', 'moves')).toEqual(sorted('moves', 'timeMs'));
      expect(topTen(scores, '4x4', 'time')).toEqual(sorted('timeMs', 'moves'));
    }),
  );
});

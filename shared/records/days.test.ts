import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, localDay, streaks } from './days.ts';

const won = (...days) => days.map((day) => ({ day, stars: 1, keepsStreak: true }));

/** A worker thread cannot change its time zone, so this date reads its calendar in the given one. */
function dayIn(timeZone, moment) {
  const date = new Date(moment);
  const field = (name) => Number(date.toLocaleString('en', { timeZone, [name]: 'numeric' }));
  return localDay(
    Object.assign(date, {
      getFullYear: () => field('year'),
      getMonth: () => field('month') - 1,
      getDate: () => field('day'),
    }),
  );
}

test.each([
  ['2026-04-30', '2026-05-01', 2],
  ['2026-12-31', '2027-01-01', 2],
  ['2026-01-30', '2026-02-01', 1],
  ['2027-02-28', '2027-03-01', 2],
  ['2028-02-28', '2028-03-01', 1],
  ['2028-02-29', '2028-03-01', 2],
])('wins on %s and %s make a streak of %i', (first, second, length) => {
  expect(streaks(won(first, second), second)).toEqual({ current: length, longest: length });
});

test('a streak lives through the day after its last win', () => {
  const wins = won('2026-12-24', '2026-12-25');
  expect(streaks(wins, '2026-12-26')).toEqual({ current: 2, longest: 2 });
  expect(streaks(wins, '2026-12-27')).toEqual({ current: 0, longest: 2 });
  expect(streaks([], '2026-12-27')).toEqual({ current: 0, longest: 0 });
});

test.each([
  [
    '23',
    '2026-03-29',
    ['2026-03-28T23:59+01:00', '2026-03-29T00:00+01:00', '2026-03-29T23:59+02:00', '2026-03-30T00:00+02:00'],
  ],
  [
    '25',
    '2026-10-25',
    ['2026-10-24T23:59+02:00', '2026-10-25T00:00+02:00', '2026-10-25T23:59+01:00', '2026-10-26T00:00+01:00'],
  ],
])('a day of %s hours is one day', (_, day, moments) => {
  const days = moments.map((moment) => dayIn('Europe/Berlin', moment));
  expect(days).toEqual([addDays(day, -1), day, day, addDays(day, 1)]);
  expect(streaks(won(...days), days[3])).toEqual({ current: 3, longest: 3 });
});

test('a journey west, back into yesterday, loses no win', () => {
  const moment = '2026-12-25T20:00Z';
  const [east, west] = ['Pacific/Auckland', 'America/Los_Angeles'].map((zone) => dayIn(zone, moment));
  expect([east, west]).toEqual(['2026-12-26', '2026-12-25']);
  const wins = won('2026-12-24', west, east);
  expect(streaks(wins, west)).toEqual({ current: 2, longest: 3 });
  expect(streaks(wins, east)).toEqual({ current: 3, longest: 3 });
});

test('wins ahead of a clock that was set back wait for their day', () => {
  const wins = won('2026-12-24', '2026-12-25');
  expect(streaks(wins, '2026-11-01')).toEqual({ current: 0, longest: 2 });
  expect(streaks([...wins, ...won('2026-11-01')], '2026-12-25')).toEqual({ current: 2, longest: 2 });
});

test('a missed day that is played later mends nothing', () => {
  const late = { day: '2026-12-24', stars: 3, keepsStreak: false };
  expect(streaks([...won('2026-12-23', '2026-12-25'), late], '2026-12-25')).toEqual({
    current: 1,
    longest: 1,
  });
});

test('streaks are the runs of a calendar, in whatever order the wins come', () => {
  const calendars = fc.array(fc.constantFrom('x', 'x', 'x', 'late', '.'), {
    minLength: 2,
    maxLength: 70,
    size: 'max',
  });
  fc.assert(
    fc.property(calendars, fc.nat(1500), (marks, start) => {
      const dayAt = (index) => new Date(Date.UTC(2026, 0, start + index)).toISOString().slice(0, 10);
      const wins = marks.flatMap((mark, index) =>
        mark === '.' ? [] : [{ day: dayAt(index), stars: 1, keepsStreak: mark === 'x' }],
      );
      const runs = marks
        .map((mark) => (mark === 'x' ? 'x' : '.'))
        .join('')
        .replace(/\.$/, '')
        .split('.')
        .map(({ length }) => length);
      expect(streaks(wins.toReversed(), dayAt(marks.length - 1))).toEqual({
        current: runs.at(-1),
        longest: Math.max(...runs),
      });
    }),
    { seed: 19 },
  );
});

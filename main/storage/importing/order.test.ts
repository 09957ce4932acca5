import fc from 'fast-check';
import { expect, test } from 'vitest';
import { interleaved } from './order.ts';

test('whatever the dates are, both histories keep their order, and each result comes once', () => {
  const result = fc.record({ date: fc.nat(9), isIn: fc.constantFrom('ours', 'theirs', 'both') });
  fc.assert(
    fc.property(fc.array(result), (results) => {
      const idsWithout = (side) => results.flatMap(({ isIn }, index) => (isIn === side ? [] : String(index)));
      const [ours, theirs] = [idsWithout('theirs'), idsWithout('ours')];
      const joined = interleaved(ours, theirs, (a, b) => results[a].date < results[b].date);
      expect(joined).toHaveLength(results.length);
      for (const ids of [ours, theirs]) expect(joined.filter((id) => ids.includes(id))).toEqual(ids);
    }),
  );
});

test('right dates give the order of time', () => {
  expect(interleaved(['2', '3', '6'], ['1', '4', '5', '7'], (a, b) => a < b).join('')).toBe('1234567');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkName } from './name.ts';

test.each([
  'Олена',
  '李小龍',
  'می\u200cخواهم',
  'क्षत्रिय',
  'ကျော်',
  '👨‍👩‍👧‍👦'.repeat(24),
  '🇺🇦'.repeat(24),
  '=1+1',
  '<b>',
])('keeps %s', (name) => expect(checkName(name)).toEqual({ ok: true, value: name }));

test.each([
  ['  Иван \t\n Петрович ', 'Иван Петрович'],
  ['\u202eMax\u2066\0', 'Max'],
  ['Ma\ud83dx', 'Max'],
  ['e\u0301', 'é'],
  [`x${'\u0316'.repeat(200)}`, `x${'\u0316'.repeat(5)}`],
])('cleans %j', (typed, name) => expect(checkName(typed)).toEqual({ ok: true, value: name }));

test.each(['', '  ', '\u200b\u200d', '\u3164', '\u0301', '\ufe0f'])('%j is no name', (typed) =>
  expect(checkName(typed)).toEqual({ ok: false, fault: { kind: 'empty' } }),
);

test.each(['a'.repeat(25), '🙂'.repeat(25), '👨\u200d'.repeat(40), 'a'.repeat(1e6)])(
  'is too long: %#',
  (typed) => expect(checkName(typed)).toEqual({ ok: false, fault: { kind: 'too-long', limit: 24 } }),
);

test('a stored name passes again unchanged', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(' ', 'e', '\u0301', '\u0316', '\u200d', '\u202e', '\ud800', '\n'),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (typed) => {
      const name = checkName(typed);
      if (name.ok) expect(checkName(name.value)).toEqual(name);
    }),
    { numRuns: 2000 },
  );
});

import { expect, test } from 'vitest';
import { formatClock, Formats } from './format.ts';
import { pickLocale } from './languages.ts';

test.each([
  [0, '00:00'],
  [59_999, '00:59'],
  [3_599_999, '59:59'],
  [3_600_000, '1:00:00'],
  [36_061_000, '10:01:01'],
])('%i ms show as %s', (ms, shown) => {
  expect(formatClock(ms)).toBe(shown);
});

test("a result's hundredths are cut off, after the locale's decimal sign", () => {
  expect(new Formats('en').time(59_999)).toBe('00:59.99');
  expect(new Formats('de').time(61_070)).toBe('01:01,07');
});

test("dates follow the system's region only where it speaks the app's language", () => {
  expect(pickLocale('en', ['de-DE', 'en-GB'])).toBe('en-GB');
  expect(pickLocale('uk', ['en-US', 'c'])).toBe('uk');
});

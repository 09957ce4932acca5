import { expect, test } from 'vitest';
import { pickLanguage } from './languages.ts';

test('a chosen language wins over the system’s', () => {
  expect(pickLanguage('uk', ['de-DE'])).toBe('uk');
});

test.each([
  [['de-AT'], 'de'],
  [['uk_UA.UTF-8'], 'uk'],
  [['ru-RU'], 'ru'],
  [['RU'], 'ru'],
  [['de@euro'], 'de'],
  [['fr-FR', 'uk', 'en-US'], 'uk'],
  [['en-GB', 'de'], 'en'],
  [['rup', 'C', ''], 'en'],
  [[], 'en'],
])('the system locales %j give %s', (locales, language) => {
  expect(pickLanguage('system', locales)).toBe(language);
});

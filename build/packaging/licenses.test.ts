import { expect, test } from 'vitest';
import { sourceAddress } from './licenses.ts';

test.each([
  'owner/some.js',
  'github:owner/some.js',
  'https://github.com/owner/some.js',
  { url: 'git+https://github.com/owner/some.js.git' },
  { url: 'git://github.com/owner/some.js.git' },
  { url: 'git+ssh://git@github.com/owner/some.js.git' },
])('the repository %j becomes a web address', (repository) => {
  expect(sourceAddress({ name: 'some', repository })).toBe('https://github.com/owner/some.js');
});

test.each([undefined, '', '../some'])('a library whose repository is %j stops the build', (repository) => {
  expect(() => sourceAddress({ name: 'some', repository })).toThrow(/^some .* no web address/);
});

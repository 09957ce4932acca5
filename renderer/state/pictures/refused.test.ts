import { expect, test } from 'vitest';
import { describeRefused } from './refused.ts';

const heic = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `${index}.heic`, fault: 'heic' }));

test('every refused file is counted, the first few are named, and each cause is told once', () => {
  expect(describeRefused(heic(1))).toMatch(/^“0.heic” is a HEIC picture/);
  expect(describeRefused([...heic(3), { name: 'a.png', fault: 'empty' }])).toBe(
    'Files that were not added (4): 0.heic, 1.heic, 2.heic, a.png. ' +
      '“0.heic” is a HEIC picture, which Fifteen cannot open. Save it as JPEG and try again. ' +
      '“a.png” is empty. Choose another picture.',
  );
  expect(describeRefused(heic(200))).toMatch(/^Files that were not added \(200\): 0.heic, .*5.heic, …\. “0/);
});

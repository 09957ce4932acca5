import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, success } from '../../../shared/result.ts';
import { readHeader } from './header.ts';

const FOLDER = join(import.meta.dirname, '../../../e2e/fixtures/pictures');
const READABLE = readdirSync(FOLDER).filter((name) => !name.endsWith('.heic'));
const SIZE = success({ type: expect.any(String), width: 96, height: 64 });
const sample = (name: string) => readFileSync(join(FOLDER, name));

test.each(READABLE)('measures %s', (name) => {
  expect(readHeader(sample(name))).toEqual(SIZE);
});

test.each(READABLE)('%s, cut anywhere after its signature, is damaged or keeps its size', (name) => {
  const bytes = sample(name);
  for (let length = 12; length < bytes.length; length++)
    expect([SIZE, failure('damaged')]).toContainEqual(readHeader(bytes.subarray(0, length)));
});

test('names what it cannot read', () => {
  expect(readHeader(new Uint8Array())).toEqual(failure('empty'));
  expect(readHeader(sample('quarters.heic'))).toEqual(failure('heic'));
  for (const other of ['<svg/>', 'BM6', '%PDF-1.7', 'RIFF1234WAVE', '\0\0\0\x10ftypmp42\0\0\0\0avif'])
    expect(readHeader(Buffer.from(other))).toEqual(failure('otherFormat'));
});

test("passes over a JPEG's thumbnail, stray bytes and padding", () => {
  const thumbnail = [0xff, 0xe1, 0, 11, 0xff, 0xc0, 0, 17, 8, 0, 5, 0, 5];
  const bytes = [0xff, 0xd8, ...thumbnail, 0, 7, 0xff, ...sample('quarters.jpg').subarray(2)];
  expect(readHeader(Uint8Array.from(bytes))).toEqual(SIZE);
});

test('admits 120 megapixels and no more', () => {
  const png = sample('quarters.png');
  png.writeUInt32BE(12_000, 16);
  png.writeUInt32BE(10_000, 20);
  expect(readHeader(png).ok).toBe(true);
  png.writeUInt32BE(10_001, 20);
  expect(readHeader(png)).toEqual(failure('tooManyPixels'));
});

test('answers for any damage, and admits only sizes within the limit', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 8, 0x21, 0xc0, 0xff)), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...READABLE.map(sample)), changes, (original, changed) => {
      const bytes = Uint8Array.from(original);
      for (const [at, value] of changed) bytes[at % bytes.length] = value;
      const header = readHeader(bytes);
      const pixels = header.ok ? header.value.width * header.value.height : 1;
      return pixels >= 1 && pixels <= 120e6;
    }),
    { numRuns: 2000 },
  );
});

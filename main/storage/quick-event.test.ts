import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEvent, gameEvent, readEvent } from '../../shared/records/history-event.ts';
import { PlainLine } from './lines.ts';
import { quickEvent } from './quick-event.ts';
import { win } from './test-profile.ts';

const lineOf = (bytes) => new PlainLine(bytes, 0, bytes.length, 1, 0);

function written(id, name, par) {
  const record = win(id);
  return [
    formatEvent(gameEvent(record, { name, finishedAt: 1_700_000_000_000, par }), record),
    formatEvent({ type: 'par', id, par: par ?? { moves: 0, shortest: false } }),
  ].map((text) => Buffer.from(text));
}

test('the lines that the app writes take the quick way', () => {
  for (const par of [undefined, { moves: 52, shortest: true }])
    for (const bytes of written(crypto.randomUUID(), 'Олена 🙂', par))
      expect(quickEvent(lineOf(bytes))).toEqual(readEvent(bytes.toString()));
});

test('the quick way never disagrees with the full one, whatever byte is spoilt', () => {
  const par = fc.option(fc.record({ moves: fc.nat(), shortest: fc.boolean() }), { nil: undefined });
  const name = fc.string({ unit: fc.constantFrom('a', 'Я', '🙂', '"', '\\', ' ', ','), maxLength: 24 });
  const byte = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.constantFrom(...Buffer.from('019"\\,')));
  fc.assert(
    fc.property(fc.uuid(), name, par, fc.nat(), byte, (id, typed, given, at, spoilt) => {
      for (const bytes of written(id, typed, given)) {
        bytes[1 + (at % (bytes.length - 2))] = spoilt;
        const quick = quickEvent(lineOf(bytes));
        if (quick) expect(quick).toEqual(readEvent(bytes.toString()));
      }
    }),
    { numRuns: 500 },
  );
});

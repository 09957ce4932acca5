import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

const FULL = { kind: 'not-saving', cause: 'disk-full', code: 'ENOSPC' };

function open(outbox) {
  const heard = [];
  outbox.open({ isDestroyed: () => false, send: (_event, value) => heard.push(value) });
  return heard;
}

test('events wait for the window, in order', () => {
  const outbox = new Outbox();
  outbox.send('board', 'a');
  outbox.send('command', 'pause');
  expect(open(outbox)).toEqual(['a', 'pause']);
});

test('a window that recovers from a crash is warned again, until saving works', () => {
  const outbox = new Outbox();
  open(outbox);
  outbox.notify(FULL);
  outbox.hold();
  expect(open(outbox)).toEqual([FULL]);
  outbox.notify({ kind: 'saving-again' });
  outbox.hold();
  expect(open(outbox)).toEqual([]);
});

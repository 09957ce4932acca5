import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { renamePatiently } from './rename.ts';

afterEach(() => vi.restoreAllMocks());

function locked(code, times) {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const rename = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    if (times-- > 0) throw Object.assign(new Error(code), { code });
  });
  return { rename, waitedMs: () => wait.mock.calls.reduce((sum, call) => sum + call[3], 0) };
}

test.each(['EPERM', 'EACCES', 'EBUSY'])('Windows waits out a brief %s', (code) => {
  const { rename } = locked(code, 3);
  renamePatiently('a', 'b', 'win32');
  expect(rename).toHaveBeenCalledTimes(4);
});

test('a lock that lasts is reported after about a second', () => {
  const { waitedMs } = locked('EPERM', Infinity);
  expect(() => renamePatiently('a', 'b', 'win32')).toThrow('EPERM');
  expect(waitedMs()).toBe(950);
});

test.each([
  ['linux', 'EACCES'],
  ['win32', 'ENOSPC'],
])('%s reports %s at once', (platform, code) => {
  const { waitedMs } = locked(code, 1);
  expect(() => renamePatiently('a', 'b', platform)).toThrow(code);
  expect(waitedMs()).toBe(0);
});

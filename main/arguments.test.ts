import { expect, test } from 'vitest';
import { boardArgument } from './arguments.ts';

test.each([
  [['app', '--board=1 2/0 3'], '1 2/0 3'],
  [['app', '--board', '1 2/0 3', '--other'], '1 2/0 3'],
  [['app', '--board=a', '--board=b=c'], 'b=c'],
  [['app', '--board', '--other'], ''],
  [['app', '--board'], ''],
  [['app', '--boards=1'], undefined],
])('%j gives the board %j', (argv, board) => {
  expect(boardArgument(argv)).toBe(board);
});

import { challengeOf } from '../../../shared/challenge/challenge.ts';
import { encodeChallenge } from '../../../shared/challenge/code.ts';
import { swapCells } from '../../../shared/puzzle/board.ts';
import { formatBoard, formatMoves } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import type { Random } from '../../../shared/random.ts';
import { humanSolution } from '../../support/play.ts';
import { pick } from './context.ts';

// oxfmt-ignore
const ODD_TEXTS = [
  'Ann', 'Ганна', 'مريم', '👩‍👩‍👧', '<b>Bo</b>', '=1+1', '__proto__', ' ', 'a\nb', 'n'.repeat(200),
  '2', '3', '4', '10', '11', '-1', '2.5', '1e9',
  '1 2 3/4 5 6/7 8 0', '1 1 2/3 4 5', '1 2 3 4 0 5', 'R2 D L U', '7 '.repeat(2000),
];

function challengeCode(random: Random): string {
  const start = deal({ width: 3, height: 2 + random(2) }, random);
  const log = humanSolution(start).map((move, index) => `${move}${index && random(200)}`);
  const record = { id: 'sent', origin: 'random', start: formatBoard(start), log: log.join('') } as const;
  return encodeChallenge(challengeOf(record, pick(random, ODD_TEXTS))!);
}

/** A board, a solution or a challenge, and now and then a broken one. */
export function boardText(random: Random): string {
  const board = deal({ width: 2 + random(4), height: 2 + random(4) }, random);
  return pick(random, [
    () => formatBoard(board),
    () => board.tiles.join(', '),
    () => formatBoard(swapCells(board, board.tiles.indexOf(1), board.tiles.indexOf(2))),
    () => `${formatBoard(board)}\n${formatMoves(humanSolution(board))}`,
    () => formatMoves(humanSolution(board)),
    () => 'DRUL'.repeat(1 + random(2)),
    () => challengeCode(random),
    () => `Beat this: ${challengeCode(random)}`,
    () => challengeCode(random).slice(0, -5),
  ])();
}

export function anyText(random: Random): string {
  return random(3) === 0 ? boardText(random) : pick(random, ODD_TEXTS);
}

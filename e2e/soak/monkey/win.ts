import { setTimeout as sleep } from 'node:timers/promises';
import { OPPOSITE } from '../../../shared/puzzle/board.ts';
import { rushMoves, sloppySolution } from '../../support/past-games.ts';
import { auditRecord } from './audits.ts';
import { arrowsAreInverted } from './checks.ts';
import { type Action, pick } from './context.ts';
import { choose, chooseSmallPuzzle } from './menu.ts';

/** A larger board would cost more than it shows. */
const MOST_CELLS = 25;
/** A little longer than the app waits before it asks for a name. */
const LINGER_MS = 700;

/** Solves the board on screen. Then it waits for the name dialog, or hurries to get in its way. */
export const win: Action = async (monkey, { board }) => {
  const { random, note } = monkey;
  if (board.tiles.length > MOST_CELLS) return chooseSmallPuzzle(monkey);
  const inverted = await arrowsAreInverted(monkey);
  const moves = sloppySolution(board, random, random(8));
  note(`win in ${moves.length} moves`);
  await rushMoves(monkey, inverted ? moves.map((move) => OPPOSITE[move]) : moves);
  if (random(3) === 0) return choose(monkey, pick(random, ['share', 'openBoard', 'newGame', 'ticTacToe']));
  await Promise.all([auditRecord(monkey), sleep(random(2) * LINGER_MS)]);
};

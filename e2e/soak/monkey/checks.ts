import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Catalogue } from '../../../shared/i18n/catalogue.ts';
import type { Bridge } from '../../../shared/ipc.ts';
import { directionOfKey, ownKeys } from '../../../renderer/ui/keys.ts';
import {
  type Direction,
  gapCell,
  isSolved,
  movingCell,
  pushMoves,
  slide,
} from '../../../shared/puzzle/board.ts';
import { formatBoard, parseBoard } from '../../../shared/puzzle/notation.ts';
import type { Monkey } from './context.ts';
import { isMessage } from './places.ts';
import type { Drawn, Input, Sight } from './witness.ts';

export function describeGame({ board, moves }: Pick<Drawn, 'board' | 'moves'>): string {
  return `${formatBoard(board)} after ${moves} moves`;
}

/** What holds at any moment. */
export function checkSight({ errors, coverage }: Monkey, sight: Sight, text: Catalogue): void {
  const { board, dialogs, warnings, hints, won } = sight;
  assert(errors.length === 0, `An error: ${errors.join('\n')}`);
  for (const warning of warnings)
    assert(!isMessage(warning, text.shell.failed('\0')), `A notice: ${warning}`);
  assert(dialogs.length < 2, `One dialog is over another: ${dialogs.join(', ')}`);
  assert(parseBoard(formatBoard(board)), `The drawn board is not legal: ${describeGame(sight)}`);
  assert(won === isSolved(board), `The win is ${won ? '' : 'not '}shown on ${describeGame(sight)}`);
  assert(hints.length < 2, 'Two tiles have a hint');
  for (const { tile, direction } of hints) {
    const cell = movingCell(board, gapCell(board), direction as Direction);
    assert(board.tiles.indexOf(tile) === cell, `Tile ${tile} has a hint that it cannot follow: ${direction}`);
    coverage.add('checks', 'hint');
  }
}

function followsRules({ by, before, after }: Input, inverted: boolean): boolean {
  if (before.isDrill || (typeof by !== 'number' && !directionOfKey(by, false))) return true;
  const moves = typeof by === 'number' ? pushMoves(before.board, by) : [directionOfKey(by, inverted)!];
  let { board, moves: count } = before;
  for (const move of before.playable ? moves : []) {
    const next = !isSolved(board) && slide(board, move);
    if (next) [board, count] = [next, count + 1];
  }
  // Before the first move, the document does not show that a system dialog holds the game.
  const wasHeld = before.moves === 0 && isDeepStrictEqual(before, after);
  const isNextOfRun = isSolved(board) && after.moves === 0;
  return wasHeld || isNextOfRun || (after.moves === count && isDeepStrictEqual(after.board, board));
}

/** Also takes over the player's own keys. */
export async function arrowsAreInverted({ page }: Monkey): Promise<boolean> {
  const { settings } = await page.evaluate(() => (Reflect.get(window, 'fifteen') as Bridge).household());
  ownKeys.set(settings.keys);
  return settings.invertArrows;
}

/** Predicts each move by key or click from the rules. */
export class MoveCheck {
  #inverted = false;

  async check(monkey: Monkey, { inputs }: Sight): Promise<void> {
    for (const input of inputs) {
      const { by, before, after } = input;

      if (!followsRules(input, this.#inverted)) this.#inverted = await arrowsAreInverted(monkey);
      const cause = typeof by === 'number' ? `A click on cell ${by}` : by.key;
      assert(
        followsRules(input, this.#inverted),
        `${cause} breaks the rules: from ${describeGame(before)} to ${describeGame(after)}`,
      );
      if (after.moves > before.moves) monkey.coverage.add('checks', 'predicted move');
    }
  }
}

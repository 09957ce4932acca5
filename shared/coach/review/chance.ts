// A short line may come home by chance while the player works on the other. The moves that led there tell which line
// the player had in mind, because they agree with the method for that one. Rows are the commoner style, so they win ties.
import { mirrored, mirroredMoves } from '../../solver/grid.ts';
import { type Lines, remainder } from '../../solver/line-way.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import { mean } from '../../sums.ts';
import { lessonStep } from '../method/index.ts';

/** This tells whether the method makes a move for the next row, and for the next column. Of many moves it has the shares. */
type Agreement<Value> = Readonly<Record<'row' | 'column', Value>>;

/** A longer line does not come home by chance. */
const LONGEST_CHANCE_LINE = 4;
/** A player who works on the other line agrees with the method on at least this share of the moves. */
const LEAST_SHARE = 0.8;
/** So many moves running that serve both lines are a fresh start: a detour before them says nothing of the plan. */
const FRESH_START = 9;

export function isRowByChance(game: PlayedGame, positions: readonly number[], done: Lines): boolean {
  if (game.boards[0].width - done.left > LONGEST_CHANCE_LINE) return false;
  const { row, column } = sharesOf(agreementsOf(game, positions, done));
  return column > row && column >= LEAST_SHARE;
}

export function isColumnByChance(game: PlayedGame, positions: readonly number[], done: Lines): boolean {
  const { width, height } = game.boards[0];
  if (height - done.top > LONGEST_CHANCE_LINE) return false;
  const moves = agreementsOf(game, positions, done);
  // In a 3×3 chance is so common that a column must show more moves of its own than the row.
  const is3x3 = width - done.left === 3 && height - done.top === 3;
  const { row, column } = sharesOf(is3x3 ? moves : sinceFreshStart(moves));
  return row >= column && (is3x3 || row >= LEAST_SHARE);
}

function agreementsOf(
  { boards, moves }: PlayedGame,
  positions: readonly number[],
  done: Lines,
): Agreement<boolean>[] {
  return positions.map((at) => {
    const rest = remainder(boards[at - 1], done);
    const move = moves[at - 1];
    return {
      row: lessonStep(rest)!.move === move,
      column: lessonStep(mirrored(rest))!.move === mirroredMoves([move])[0],
    };
  });
}

function sinceFreshStart(moves: readonly Agreement<boolean>[]): Agreement<boolean>[] {
  const start = moves.findLastIndex((_, from) => {
    const shared = moves.slice(from, from + FRESH_START).filter(({ row, column }) => row && column);
    return shared.length === FRESH_START;
  });
  return moves.slice(Math.max(0, start));
}

function sharesOf(moves: readonly Agreement<boolean>[]): Agreement<number> {
  return {
    row: mean(moves.map(({ row }) => Number(row))),
    column: mean(moves.map(({ column }) => Number(column))),
  };
}

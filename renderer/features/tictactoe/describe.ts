import { type Grid, type Mark, outcomeOf, placeOf, turnOf } from '../../../shared/tictactoe/rules.ts';
import { text } from '../../ui/text.ts';

export function describeSquare(grid: Grid, square: number): string {
  const { emptySquare, playedSquare } = text().ticTacToeSpeech;
  const { row, column } = placeOf(square);
  const mark = grid[square];
  return mark ? playedSquare(mark, row + 1, column + 1) : emptySquare(row + 1, column + 1);
}

/** How the round ended, or else whose turn it is. `computer` is the computer's mark, if it plays. */
export function describeState(grid: Grid, computer?: Mark): string {
  const words = text().ticTacToe;
  const outcome = outcomeOf(grid);
  if (outcome) return outcome.result === 'draw' ? words.draw : words.wins(outcome.result);
  const mark = turnOf(grid);
  if (!computer) return words.turn(mark);
  return mark === computer ? words.computersTurn(mark) : words.yourTurn(mark);
}

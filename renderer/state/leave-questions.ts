import { sameBoard, type Board } from '../../shared/puzzle/board.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import { rulesOfSaved, type SavedGame, summaryOf } from '../../shared/saved-game.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { describeUnfinished } from '../ui/game-words.ts';
import { text } from '../ui/text.ts';

/** A game is worth a question from this many moves, or this much time. */
const WORTH_MOVES = 5;
const WORTH_MS = 30_000;

export function isWorthKeeping(game: SavedGame): boolean {
  const { moves } = summaryOf(game);
  const isOld = moves >= WORTH_MOVES || game.clockMs >= WORTH_MS;
  return moves > 0 && (isOld || rulesOfSaved(game).asksBeforeLeaving === 'atOnce');
}

/** Whoever may study this board has help with that game, which still counts in a top 10 or a speed session. */
export function givesAway(board: Board, game: SavedGame): boolean {
  const { start, board: position } = replay(game.record)!;
  return (
    rulesOfSaved(game).standing !== 'practice' && (sameBoard(start, board) || sameBoard(position, board))
  );
}

export function confirmLeaving(
  dialogs: Dialogs,
  game: SavedGame,
  { isOnScreen, isRetry }: { isOnScreen: boolean; isRetry: boolean },
): Promise<boolean> {
  const summary = summaryOf(game);
  return dialogs.confirm(() => {
    const { leave, unfinished } = text();
    const sentences = [
      isOnScreen ? leave.body(summary.moves) : unfinished.offScreen(describeUnfinished(summary)),
      rulesOfSaved(game).standing === 'practice' ? leave.endsUnfinished : leave.countsUnfinished,
      isRetry && leave.retryIsPractice,
    ];
    return {
      title: leave.title,
      body: sentences.filter(Boolean).join(' '),
      confirm: leave.confirm,
      cancel: leave.keep,
    };
  });
}

export function confirmPractice(dialogs: Dialogs, game: SavedGame): Promise<boolean> {
  return dialogs.confirm(() => {
    const { sameBoardTitle, sameBoard: body, openAnyway } = text().unfinished;
    return { title: sameBoardTitle, body: body(describeUnfinished(summaryOf(game))), confirm: openAnyway };
  });
}

import { type Board, GAP, gapCell, homeCell, movingCell, OPPOSITE } from '../../../shared/puzzle/board.ts';
import type { App } from '../../app.ts';
import { formats, text } from '../../ui/text.ts';
import { effect } from '../../ui/effect.ts';
import { describeCell, describeRows } from '../../ui/board/describe-board.ts';

/** How long the second digit of a tile's number may take. */
const SECOND_DIGIT_MS = 800;

/** Keyed by the board, so that reading starts from the top after each move. */
const nextRows = new WeakMap<Board, number>();

export function readBoard({ session, announcer }: App): void {
  announcer.say(describeRows(session.game.get().board).join(' '));
}

export function readNextRow({ session, announcer }: App): void {
  const { board } = session.game.get();
  const row = nextRows.get(board) ?? 0;
  nextRows.set(board, (row + 1) % board.height);
  announcer.say(describeRows(board)[row]);
}

/** Takes digits as they are typed, and says where that tile is. */
export function tileFinder({ session, announcer }: App): (digit: string) => void {
  let first: { digit: string; at: number } | undefined;
  return (digit) => {
    const { board } = session.game.get();
    const now = performance.now();
    const before = first && now - first.at < SECOND_DIGIT_MS ? first.digit : '';
    const tile = Number(before + digit);
    const mayGoOn = !before && tile !== GAP && tile * 10 < board.tiles.length;
    first = mayGoOn ? { digit, at: now } : undefined;

    const cell = board.tiles.indexOf(tile);
    const message = cell < 0 ? text().speech.noSuchTile(tile) : describeCell(board, cell);
    if (mayGoOn) announcer.sayWhenQuiet(() => message);
    else announcer.say(message);
  };
}

export function announcePlay({ session, announcer }: App): void {
  session.listen((event) => {
    const { speech, win } = text();
    const { board, lastMove, moves, timeMs } = session.game.get();
    if (event.kind === 'started') {
      announcer.say(speech.newBoard(board.width, board.height));
    } else if (event.kind === 'won') {
      announcer.say(`${win.title} ${win.result(moves, formats().time(timeMs))}`);
    } else if (event.kind === 'refused') {
      announcer.sayWhenQuiet(() =>
        'tile' in event ? speech.stuck(event.tile) : speech.blocked(event.direction),
      );
    } else if (event.kind === 'moved' && lastMove) {
      const cell = movingCell(board, gapCell(board), OPPOSITE[lastMove])!;
      const tile = board.tiles[cell];
      const home = homeCell(board, tile) === cell ? `, ${speech.home}` : '';
      announcer.sayWhenQuiet(() => speech.moved(tile, lastMove) + home);
    }
  });

  // The last thing said may be the whole board, which a pause must hide.
  effect(() => {
    if (session.isConcealed.get()) announcer.silence();
  });
}

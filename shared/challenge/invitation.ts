import type { invitation } from '../i18n/en/open-and-share.ts';
import { type Formats, formatSize } from '../i18n/format.ts';
import { type Board, GAP, rowsOf } from '../puzzle/board.ts';
import type { Challenge } from './challenge.ts';
import { type ChallengeMail, challengeMail } from './mail.ts';

function drawing(board: Board): string {
  const digits = String(board.tiles.length - 1).length;
  const cell = (tile: number): string => (tile === GAP ? '_'.repeat(digits) : String(tile).padStart(digits));
  return rowsOf(board)
    .map((row) => row.map(cell).join(' '))
    .join('\n');
}

/** The mail that dares a friend. The name travels in the code alone, since in the prose it could read as a board. */
export function invitationMail(
  challenge: Challenge,
  messages: typeof invitation,
  formats: Formats,
  day?: string,
): ChallengeMail {
  const { board, moves, timeMs, helped } = challenge;
  const result = (helped ? messages.helpedResult : messages.result)(
    formatSize(board),
    moves,
    formats.time(timeMs),
  );
  return challengeMail(challenge, messages.subject(moves), (code) =>
    [
      day ? `${messages.daily(formats.day(day))} ${result}` : result,
      drawing(board),
      messages.howToPlay,
      code,
    ].join('\n\n'),
  );
}

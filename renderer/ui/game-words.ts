import { formatSize } from '../../shared/i18n/format.ts';
import type { Kind } from '../../shared/kinds.ts';
import { isBuiltIn } from '../../shared/pictures.ts';
import { sizeOfKey } from '../../shared/puzzle/board.ts';
import type { UnfinishedSummary } from '../../shared/saved-game.ts';
import { sizesOf } from '../../shared/speed/events.ts';
import { formats, text } from './text.ts';

/** An ordinary game has no name, and goes by its size. */
export function nameOfGame(kind: Kind): string | undefined {
  const { unfinished, dailyPuzzle, pictures, speed, commands } = text();
  switch (kind.name) {
    case 'random':
    case 'graded':
      return undefined;
    case 'given':
      return kind.by === 'restart' ? undefined : unfinished.opened;
    case 'race':
      return unfinished.race;
    case 'daily':
      return dailyPuzzle.ofDay(formats().day(kind.day, { day: 'numeric', month: 'long' }));
    case 'album':
      return isBuiltIn(kind.picture) ? pictures.names[kind.picture] : pictures.own;
    case 'speed': {
      if (kind.event === 'single' || kind.isRetry) return commands.speed;
      const event = speed.events[kind.event];
      const boards = sizesOf(kind.event, sizeOfKey(kind.size)).length;
      return boards > 1 ? unfinished.boardOf(event, kind.earlier.length + 1, boards) : event;
    }
  }
}

/** Gives such words as "Race, 4×4, 12 moves". */
export function describeUnfinished({ kind, size, moves }: UnfinishedSummary): string {
  const parts = [nameOfGame(kind), formatSize(sizeOfKey(size))];
  return text().unfinished.withMoves(parts.filter(Boolean).join(', '), moves);
}

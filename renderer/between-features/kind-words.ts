import { formatSize } from '../../shared/i18n/format.ts';
import { isBuiltIn } from '../../shared/pictures.ts';
import { sizeOfKey } from '../../shared/puzzle/board.ts';
import { Session } from '../state/session.ts';
import { text } from '../ui/text.ts';

/** The words on the chip above the board: the size, and the kind where it has a name. */
export function describeKind(session: Session): string {
  const { commands, levels, speed } = text();
  const kind = session.kind.get();
  const size = formatSize(session.game.get().board);
  switch (kind.name) {
    case 'random':
      return `${size} · ${levels.random}`;
    case 'daily':
      return `${size} · ${commands.daily}`;
    case 'graded':
      return `${size} · ${levels[kind.level]}`;
    case 'album':
      return isBuiltIn(kind.picture) ? text().pictures.names[kind.picture] : text().pictures.own;
    case 'speed':
      return `${formatSize(sizeOfKey(kind.size))} · ${kind.event === 'single' ? speed.chip : speed.events[kind.event]}`;
    case 'given':
    case 'race':
      return size;
  }
}

/** For a screen reader: what the chip and the Practice badge say of the game. */
export function describeStanding(session: Session): string {
  const { standing } = session.rules.get();
  return standing === 'session' ? `${describeKind(session)}.` : text().speech[standing];
}

import type { Reading } from '../../shared/board-text/reading.ts';
import type { NewSetup } from '../play/new-game.ts';

export function setupOfReading({ board }: Reading): NewSetup {
  return { origin: 'custom', start: board };
}

import type { Direction } from '../../puzzle/board.ts';

export const WAYS: Record<Direction, string> = {
  U: 'nach oben',
  D: 'nach unten',
  L: 'nach links',
  R: 'nach rechts',
};

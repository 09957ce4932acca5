import type { Direction } from '../../puzzle/board.ts';

export const WAYS: Record<Direction, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

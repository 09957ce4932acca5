import type { Direction } from '../../puzzle/board.ts';

export const WAYS: Record<Direction, string> = { U: 'вверх', D: 'вниз', L: 'влево', R: 'вправо' };

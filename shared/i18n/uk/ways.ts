import type { Direction } from '../../puzzle/board.ts';

export const WAYS: Record<Direction, string> = { U: 'вгору', D: 'вниз', L: 'ліворуч', R: 'праворуч' };

import type { Board, Size } from '../../shared/puzzle/board.ts';

export function gradedBoard(_size: Size, _level: 'easy' | 'medium'): Promise<Board> {
  return Promise.reject(new Error('not built'));
}

import { type Board, columnOf, rowOf } from '../../../shared/puzzle/board.ts';

/** Drawing or moving more tiles than this at once can make a task of over 50 ms. */
export const MANY_TILES = 36;
/**
 * A key that comes during a slide, or just after one, waits for the next frame. So a slide leaves this much
 * of the time between two moves free, and from ten moves a second the tiles jump.
 */
const REST_MS = 100;
/** Not restarted while it runs, which keeps a held key under three flashes a second. */
const FLASH_MS = 450;
const CHEER_MS = 320;

export function movesManyTiles(before: Board | undefined, after: Board): boolean {
  return after.tiles.filter((tile, cell) => tile !== before?.tiles[cell]).length > MANY_TILES;
}

/** The longest that tiles may take to their new cells. `sinceLastMs` is Infinity where pace does not count. */
export function longestSlideMs(before: Board | undefined, after: Board, sinceLastMs: number): number {
  return movesManyTiles(before, after) ? 0 : Math.max(0, Math.round(sinceLastMs - REST_MS));
}

export function flashRed(face: Element): void {
  if (face.classList.contains('refused')) return;
  face.classList.add('refused');
  const flash = face.animate({ opacity: [1, 1, 0] }, { duration: FLASH_MS, pseudoElement: '::after' });
  flash.onfinish = flash.oncancel = () => face.classList.remove('refused');
}

/** A wave across the tiles of a solved board, from the first to the last. A large board nods as one. */
export function cheer(board: Board, cells: Element): void {
  if (getComputedStyle(cells).getPropertyValue('--motion') === '0s') return;
  const nod = (element: Element, scale: number, along: number): void =>
    void element.animate(
      { transform: ['none', `scale(${scale})`, 'none'] },
      { duration: CHEER_MS, delay: (0.3 + along) * CHEER_MS, easing: 'ease-in-out' },
    );
  if (board.tiles.length > MANY_TILES) return nod(cells, 0.96, 0);
  cells.querySelectorAll('.face').forEach((face, cell) => {
    nod(face, 0.84, (rowOf(board, cell) + columnOf(board, cell)) / (board.width + board.height));
  });
}

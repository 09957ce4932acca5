import { type Board, columnOf, rowOf } from '../../../shared/puzzle/board.ts';

/** A wave over more tiles than this stutters: each face needs a layer of its own. */
const MANY_TILES = 36;
/** Not restarted while it runs, which keeps a held key under three flashes a second. */
const FLASH_MS = 450;
const CHEER_MS = 320;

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

/** Points at the tile with the large arrow again. */
export function blinkHint(within: ParentNode): void {
  within.querySelector('[data-hint]')?.animate({ opacity: [1, 0.4, 1] }, 450);
}

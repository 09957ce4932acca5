import type { Direction } from '../../shared/puzzle/board.ts';

/** The nearest item in the next row above or below; past the edge, the first or the last of all. */
function inNextRow(items: readonly HTMLElement[], from: HTMLElement, way: 1 | -1): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const ahead = items
    .map((item) => ({ item, box: item.getBoundingClientRect() }))
    .filter(({ box }) => (way > 0 ? box.top >= here.bottom : box.bottom <= here.top))
    .map(({ item, box }) => ({
      item,
      away: 1000 * Math.abs(box.top - here.top) + Math.abs(box.left - here.left),
    }));
  return ahead.toSorted((a, b) => a.away - b.away).at(0)?.item ?? items.at(way > 0 ? 0 : -1);
}

/** Moves the focus among items as they lie on screen. Left and Right go through them all, round and round. */
export function moveFocus(items: readonly HTMLElement[], direction: Direction): void {
  const at = items.findIndex((item) => item === document.activeElement);
  const way = direction === 'D' || direction === 'R' ? 1 : -1;
  if (at < 0) items.at(way > 0 ? 0 : -1)?.focus();
  else if (direction === 'U' || direction === 'D') inNextRow(items, items[at], way)?.focus();
  else items.at((at + way) % items.length)?.focus();
}

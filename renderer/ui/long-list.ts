import { grid } from '@lit-labs/virtualizer/layouts/grid.js';
import './long-list.css';

/**
 * A gap wider than any window leaves one column. The default layout only estimates where a far row is, and draws
 * nothing for a screen reader while the list is below the fold.
 */
export const oneColumn = (rowHeight: number): ReturnType<typeof grid> =>
  grid({ itemSize: { width: '1px', height: `${rowHeight}px` }, gap: '0px 100000px', padding: '0px' });

/** Scrolls `box`, whose heading is as high as a row, to the row that a key leads to. Undefined for any other key. */
export function followKey(
  key: string,
  box: HTMLElement,
  { active, total, rowHeight }: Record<'active' | 'total' | 'rowHeight', number>,
): number | undefined {
  const viewHeight = box.clientHeight - rowHeight;
  const page = Math.max(1, Math.floor(viewHeight / rowHeight));
  const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -total, End: total }[key];
  if (step === undefined) return undefined;
  const row = Math.max(0, Math.min(total - 1, active + step));
  const top = row * rowHeight;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + rowHeight - viewHeight));
  box.scrollIntoView({ block: 'nearest' });
  return row;
}

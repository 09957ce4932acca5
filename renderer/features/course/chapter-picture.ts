import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ArrowRight } from 'lucide-static';
import type { Chapter } from '../../../shared/coach/course.ts';
import { GAP } from '../../../shared/puzzle/board.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon } from '../../ui/icon.ts';

/** Each chapter's key position, and what comes of it. `.` is a blank tile and `_` the gap. */
const PICTURES: Readonly<Record<Chapter, readonly [before: string, after: string]>> = {
  oneTile: ['. . . ./. _ 1 ./. . . ./. . . .', '1 _ . ./. . . ./. . . ./. . . .'],
  rowEnd: ['1 2 _ 3/. . . 4/. . . ./. . . .', '1 2 3 4/. . . _/. . . ./. . . .'],
  columns: ['1 2 3 4/5 6 7 8/_ . . ./9 13 . .', '1 2 3 4/5 6 7 8/9 . . ./13 _ . .'],
  lastThree: ['1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 _', '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _'],
  whole3: ['1 2 3/_ . ./4 7 .', '1 2 3/4 5 6/7 8 _'],
  whole4: ['1 2 3 4/5 6 _ 7/. . . 8/. . . .', '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _'],
  shortRow: ['_ 1 2 3/. . . 4/. . . ./. . . .', '1 2 3 4/. . . _/. . . ./. . . .'],
  shortRows: ['1 2 3 4/5 6 7 8/_ 9 10 11/13 14 15 12', '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _'],
};

function sketch(drawing: string): TemplateResult {
  const cells = drawing.split(/[ /]/);
  const side = Math.sqrt(cells.length);
  const blank = [...cells.keys()].filter((tile) => tile !== GAP && !cells.includes(String(tile)));
  const unused = [...blank];
  const tiles = cells.map((cell) => (cell === '.' ? unused.pop()! : Number(cell) || GAP));
  return smallBoard({ width: side, height: side, tiles }, undefined, { blank });
}

export function chapterThumbnail(chapter: Chapter): TemplateResult {
  return sketch(PICTURES[chapter][0]);
}

export function chapterPicture(chapter: Chapter): unknown {
  const [before, after] = PICTURES[chapter];
  return guard(
    [chapter],
    () =>
      html`<div class="chapter-picture" aria-hidden="true">
        ${sketch(before)}${icon(ArrowRight)}${sketch(after)}
      </div>`,
  );
}

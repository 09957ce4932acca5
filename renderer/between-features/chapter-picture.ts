import type { TemplateResult } from 'lit';
import type { Chapter } from '../../shared/coach/course/index.ts';
import { GAP } from '../../shared/puzzle/board.ts';
import { smallBoard } from '../ui/board/small-board.ts';

/** Each chapter's key position, and the trapped corner. `.` is a blank tile and `_` the gap. */
const PICTURES: Readonly<Record<Chapter | 'trap', string>> = {
  trap: '1 2 3 ./. . _ 4/. . . ./. . . .',
  oneTile: '. . . ./. _ 1 ./. . . ./. . . .',
  rowEnd: '1 2 _ 3/. . . 4/. . . ./. . . .',
  columns: '1 2 3 4/5 6 7 8/_ . . ./9 13 . .',
  lastThree: '1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 _',
  whole3: '1 2 3/_ . ./4 7 .',
  whole4: '1 2 3 4/5 6 _ 7/. . . 8/. . . .',
  shortRow: '_ 1 2 3/. . . 4/. . . ./. . . .',
  secondRow: '1 2 3 4/. _ 5 6/. . 8 7/. . . .',
  firstColumn: '1 2 3 4/_ . . ./5 . . ./9 13 . .',
  last3x3: '1 2 3 4/5 7 8 12/9 6 14 11/13 _ 10 15',
  shortRows: '1 2 3 4/5 6 7 8/_ 9 10 11/13 14 15 12',
};

export function chapterThumbnail(chapter: Chapter | 'trap'): TemplateResult {
  const cells = PICTURES[chapter].split(/[ /]/);
  const side = Math.sqrt(cells.length);
  const blank = [...cells.keys()].filter((tile) => tile !== GAP && !cells.includes(String(tile)));
  const unused = [...blank];
  const tiles = cells.map((cell) => (cell === '.' ? unused.pop()! : Number(cell) || GAP));
  return smallBoard({ width: side, height: side, tiles }, undefined, { blank });
}

import { html, type TemplateResult } from 'lit';
import { type Lesson, lengthOf, type Study } from '../../../shared/coach/review/index.ts';
import { type Board, GAP, slideAll, swapCells } from '../../../shared/puzzle/board.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { formats, text } from '../../ui/text.ts';
import type { LineOfPlay } from './line-of-play.ts';

type Picture = readonly [caption: string, board: Board];

/** Rearranges a trapped corner as the method would have it: the first tile in the corner, and the last behind it. */
function linedUp(trapped: Board, first: number, last: number): Board {
  const corner = last - 1;
  const behind = corner + (last === first + 1 ? trapped.width : 1);
  const places = [
    [first, corner],
    [last, behind],
    [GAP, first - 1],
  ];
  return places.reduce((board, [tile, cell]) => swapCells(board, board.tiles.indexOf(tile), cell), trapped);
}

function picturesOf({ finding, better }: Lesson, line: LineOfPlay): Picture[] {
  const { comparison, review } = text();
  const after = (position: number): Picture => [
    position === 0 ? review.atStart : review.afterMove(formats().number(position)),
    line.boardAt(position),
  ];
  switch (finding.kind) {
    case 'pause':
      return [after(finding.from)];
    case 'circle':
      return [after(finding.from), after(finding.to)];
    case 'broken-line':
      return [after(finding.from), after(finding.from + Math.floor(lengthOf(finding) / 2))];
    case 'lone-corner': {
      const trapped = line.boardAt(finding.trappedAt);
      return [
        [comparison.played, trapped],
        [comparison.better, linedUp(trapped, finding.first, finding.tile)],
      ];
    }
    case 'long-way':
    case 'shorter-way':
      return [
        [review.afterMoves(comparison.played, better.length), line.boardAt(finding.from + better.length)],
        [review.afterMoves(comparison.better, better.length), slideAll(line.boardAt(finding.from), better)!],
      ];
  }
}

/** Only the tiles that the lesson is about show their numbers. */
function blankTiles({ finding }: Lesson, { stages }: Study, { tiles }: Board): number[] {
  if (!('stage' in finding) || stages[finding.stage].kind === 'sort') return [];
  const { finished, wanted } = stages[finding.stage];
  return tiles.filter((tile) => !finished.includes(tile) && !wanted.includes(tile));
}

/** Draws one or two boards that show what the lesson says. */
export function lessonPicture(lesson: Lesson, study: Study, line: LineOfPlay): TemplateResult {
  const { finding } = lesson;
  const marks =
    finding.kind === 'pause' ? { tiles: [finding.tile] } : { blank: blankTiles(lesson, study, line.start) };
  const figure = ([caption, board]: Picture): TemplateResult =>
    html`<figure>
      ${smallBoard(board, undefined, marks)}
      <figcaption class="muted">${caption}</figcaption>
    </figure>`;
  return html`<div class="lesson-picture" aria-hidden="true">${picturesOf(lesson, line).map(figure)}</div>`;
}

import { html, type TemplateResult } from 'lit';
import { CirclePlay } from 'lucide-static';
import type { Phase } from '../../../shared/coach/phases.ts';
import type { Review, ReviewedPhase } from '../../../shared/coach/review.ts';
import { columnOf, rowOf, solvedBoard } from '../../../shared/puzzle/board.ts';
import { type Comparison, Navigation } from '../../state/navigation.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import type { LineOfPlay } from './line-of-play.ts';

function nameOf({ kind, first, last }: Phase): string {
  const { row, rows, column, columns } = text().review;
  if (kind === 'rows') return first === last ? row(first) : rows(first, last);
  return first === last ? column(first) : columns(first, last);
}

function comparisonOf(phase: ReviewedPhase, line: LineOfPlay): Comparison {
  const { kind, first, last, top, left, from, to, shorter = [] } = phase;
  const start = line.boardAt(from);
  const inLine = solvedBoard(start).tiles.filter((_, cell) => {
    const [row, column] = [rowOf(start, cell), columnOf(start, cell)];
    return kind === 'rows' ? row === top && column >= left : column === left && row >= top;
  });
  return {
    title: nameOf(phase),
    start,
    played: line.moves.slice(from, to),
    shorter,
    goalTiles: first === last ? inLine : undefined,
  };
}

/** Moves and time for each row, and the way to see a row done in fewer moves. */
export function phaseTable(navigation: Navigation, { phases }: Review, line: LineOfPlay): TemplateResult {
  const { review, play } = text();
  const longest = Math.max(...phases.map(({ moves }) => moves));
  const improvable = phases.filter(({ shorter }) => shorter);

  const watch = (phase: ReviewedPhase): void => {
    const comparisons = improvable.map((each) => comparisonOf(each, line));
    navigation.push({ page: 'comparison', comparisons, shown: improvable.indexOf(phase) });
  };
  const row = (phase: ReviewedPhase): TemplateResult => {
    const possible = phase.shorter?.length ?? phase.moves;
    const label = review.watchPart(nameOf(phase), possible);
    const button = html`<button class="quiet" aria-label=${label} title=${label} @click=${() => watch(phase)}>
      ${icon(CirclePlay)}${formats().number(possible)}
    </button>`;
    return html`<tr>
      <th scope="row">${nameOf(phase)}</th>
      <td class="phase-moves">
        <div>
          <span class="phase-bar" .style=${`scale: ${phase.moves / longest} 1`}></span>
          <span class="phase-bar needed" .style=${`scale: ${possible / longest} 1`}></span>
          ${formats().number(phase.moves)}
        </div>
      </td>
      <td ?hidden=${improvable.length === 0}>${phase.shorter ? button : formats().number(possible)}</td>
      <td>${formats().time(phase.timeMs)}</td>
    </tr>`;
  };

  return html`<section>
    <h2>${review.phases}</h2>
    <table class="phases" aria-label=${review.phases}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${review.part}</span></th>
          <th scope="col">${play.moves}</th>
          <th scope="col" ?hidden=${improvable.length === 0}>${review.possible}</th>
          <th scope="col">${play.time}</th>
        </tr>
      </thead>
      <tbody>
        ${phases.filter(({ moves }) => moves > 0).map(row)}
      </tbody>
    </table>
  </section>`;
}

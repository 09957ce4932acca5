import { html, nothing, type TemplateResult } from 'lit';
import { ChartLine, Star, Trash2 } from 'lucide-static';
import { bestOf, type Solve } from '../../../shared/speed/solves.ts';
import { seconds } from '../../between-features/stage-parts.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { loadersOf, type Opening } from './open-solve.ts';
import { paceText, solveTime } from './solve-words.ts';
import './speed.css';

/** Each has a column, in this order. */
export const SOLVE_ACTIONS = ['replay', 'review', 'remove'] as const;
export type SolveAction = (typeof SOLVE_ACTIONS)[number];

function splitFigures({ splits }: Solve): TemplateResult {
  const figures = splits.map(seconds);
  return html`<span class="splits" title=${figures.join(' + ')}
    >${figures.map((figure) => html`<span>${figure} </span>`)}</span
  >`;
}

/**
 * Draws the cells of one of `solves`, by its place from the newest. In a grid the cells are
 * reached by its own keys; otherwise it is the panel's table, which carries the test handles.
 */
export function solveCells(
  solves: readonly Solve[],
  act: (solve: Solve, action: SolveAction) => unknown,
  inGrid = false,
): (solve: Solve, index: number) => TemplateResult {
  const { speed: words, play, removals } = text();
  const best = bestOf(solves);
  const tabindex = inGrid ? -1 : nothing;
  return (solve, index) => {
    const { isDnf, timeMs, moves } = solve;
    const number = solves.length - index;
    const isBest = !isDnf && timeMs === best;
    const time = html`<span data-testid=${inGrid ? nothing : 'solve-time'}>${solveTime(solve)}</span>`;
    const canOpen = (page: Opening): boolean => loadersOf(solve, page).length > 0;
    // The next row moves up under the pointer, where the second half of a double click would remove it too.
    const remove = ({ detail }: MouseEvent): unknown => detail > 1 || act(solve, 'remove');
    return html`<th scope="row">${formats().number(number)}</th>
      <td id=${inGrid ? `replay-${index}` : nothing} class=${isBest ? 'best' : ''}>
        ${canOpen('replay') ? html`<button class="quiet" tabindex=${tabindex} title=${play.replay} @click=${() => act(solve, 'replay')}>${isBest ? html`${icon(Star)}<span class="unseen">${words.bestSingle}</span>` : nothing}${time}</button>` : time}
      </td>
      <td>${formats().number(moves)}</td>
      <td>${isDnf ? '–' : paceText(moves, timeMs)}</td>
      <td>${isDnf ? nothing : splitFigures(solve)}</td>
      <td id=${inGrid ? `review-${index}` : nothing}>
        ${canOpen('review') ? html`<button class="quiet" tabindex=${tabindex} title=${play.review} aria-label=${words.reviewSolve(number)} @click=${() => act(solve, 'review')}>${icon(ChartLine)}</button>` : nothing}
      </td>
      <td id=${inGrid ? `remove-${index}` : nothing}>
        <button
          class="quiet muted"
          tabindex=${tabindex}
          title=${removals.remove}
          aria-label=${removals.removeSolve(number)}
          @click=${remove}
        >
          ${icon(Trash2)}
        </button>
      </td>`;
  };
}

export function solveHeadings(): TemplateResult {
  const { speed: words, play, removals } = text();
  return html`<thead>
    <tr aria-rowindex="1">
      ${['#', play.time, play.moves, words.perSecond].map((heading) => html`<th scope="col">${heading}</th>`)}
      <th scope="col" class="splits-heading">${words.splits}</th>
      <th scope="col"><span class="unseen">${play.review}</span></th>
      <th scope="col"><span class="unseen">${removals.remove}</span></th>
    </tr>
  </thead>`;
}

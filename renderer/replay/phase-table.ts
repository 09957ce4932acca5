import { html, nothing, type TemplateResult } from 'lit';
import type { Phase } from '../../shared/coach/phases.ts';
import type { Review } from '../../shared/coach/review.ts';
import { formats, text } from '../text.ts';

function nameOf({ kind, first, last }: Phase): string {
  const { row, rows, column, columns } = text().review;
  if (kind === 'rows') return first === last ? row(first) : rows(first, last);
  return first === last ? column(first) : columns(first, last);
}

/** Moves and time for each row. With exact distances it also shares out every move over par. */
export function phaseTable({ phases, distances, exact }: Review): TemplateResult {
  const { review, play } = text();
  const longest = Math.max(...phases.map(({ moves }) => moves));
  const overPar = ({ moves, from, to }: Phase): number => moves - (distances[from] - distances[to]);
  return html`<section>
    <h2>${review.phases}</h2>
    <table class="phases" aria-label=${review.phases}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${review.part}</span></th>
          <th scope="col">${play.moves}</th>
          ${exact ? html`<th scope="col">${review.overParColumn}</th>` : nothing}
          <th scope="col">${play.time}</th>
        </tr>
      </thead>
      <tbody>
        ${phases.map(
          (phase) =>
            html`<tr>
              <th scope="row">${nameOf(phase)}</th>
              <td class="phase-moves">
                <div>
                  <span class="phase-bar" .style=${`scale: ${phase.moves / longest} 1`}></span>
                  ${formats().number(phase.moves)}
                </div>
              </td>
              ${exact ? html`<td>${formats().number(overPar(phase))}</td>` : nothing}
              <td>${formats().time(phase.timeMs)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}

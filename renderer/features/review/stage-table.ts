import { html, nothing, type TemplateResult } from 'lit';
import { CirclePlay } from 'lucide-static';
import { possibleMoves, type Stage } from '../../../shared/coach/stages.ts';
import type { Study } from '../../../shared/coach/study.ts';
import { type Comparison, Navigation } from '../../state/navigation.ts';
import { icon } from '../../ui/icon.ts';
import { lineName, seconds } from '../../between-features/review-words.ts';
import { formats, text } from '../../ui/text.ts';
import { LineOfPlay } from './line-of-play.ts';

function comparisonOf(stage: Stage, line: LineOfPlay): Comparison {
  const { first, last, from, to, goal, shorter = [] } = stage;
  return {
    title: lineName(stage),
    start: line.boardAt(from),
    played: line.moves.slice(from, to),
    shorter,
    goalTiles: first === last ? goal : undefined,
  };
}

/** Moves and time for each line, and the way to see one done in fewer moves. */
export function stageTable(navigation: Navigation, { stages }: Study, line: LineOfPlay): unknown {
  if (stages.length < 2) return nothing;
  const { review, challenge, play } = text();
  const watchable = stages.filter((stage) => stage.shorter?.length === possibleMoves(stage));
  const watch = (stage: Stage): void =>
    navigation.push({
      page: 'comparison',
      comparisons: watchable.map((each) => comparisonOf(each, line)),
      shown: watchable.indexOf(stage),
    });
  const row = (stage: Stage): TemplateResult => {
    const possible = possibleMoves(stage);
    const label = review.watchPart(lineName(stage), possible);
    const button = html`<button class="quiet" aria-label=${label} title=${label} @click=${() => watch(stage)}>
      ${icon(CirclePlay)}${formats().number(possible)}
    </button>`;
    return html`<tr>
      <th scope="row">${lineName(stage)}</th>
      <td>${formats().number(stage.moves)}</td>
      <td>${formats().number(stage.method)}</td>
      <td>${watchable.includes(stage) ? button : formats().number(possible)}</td>
      <td>${seconds(stage.timeMs)}</td>
    </tr>`;
  };
  return html`<section class="card">
    <h2>${review.phases}</h2>
    <table class="figure-table" aria-label=${review.phases}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${review.part}</span></th>
          ${[challenge.you, review.method, review.possible, review.inSeconds(play.time)].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${stages.filter(({ moves }) => moves > 0).map(row)}
      </tbody>
    </table>
    <p class="note">${review.fromWhereYouBegan}</p>
  </section>`;
}

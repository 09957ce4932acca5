import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight } from 'lucide-static';
import { type Finding, lengthOf, type Study } from '../../../shared/coach/review/index.ts';
import { gapCell } from '../../../shared/puzzle/board.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon } from '../../ui/icon.ts';
import { describeFinding } from './review-words.ts';
import { formats, text } from '../../ui/text.ts';
import { LineOfPlay } from './line-of-play.ts';

/** More of it would only be a tangle. */
const LONGEST_ROUTE = 60;
/** A larger board cannot be read at this size. A click shows it on the big one. */
const MOST_DRAWN_CELLS = 36;

function markedTiles(finding: Finding, { stages }: Study): readonly number[] {
  if ('tile' in finding) return [finding.tile];
  return 'stage' in finding ? stages[finding.stage].wanted : [];
}

/** A circle ends where it began, and a pause moves nothing: each needs one board. */
function boardsOf(finding: Finding, study: Study, line: LineOfPlay): unknown {
  const { kind, from, to } = finding;
  const marks = { tiles: markedTiles(finding, study) };
  if (line.start.tiles.length > MOST_DRAWN_CELLS) return nothing;
  const boardAt = (position: number): TemplateResult => smallBoard(line.boardAt(position), undefined, marks);
  if (kind === 'pause') return boardAt(from);
  if (kind !== 'circle') return [boardAt(from), icon(ArrowRight), boardAt(to)];
  const route = routeOf(finding, line);
  return smallBoard(line.boardAt(from), undefined, { route, blank: line.start.tiles });
}

export function routeOf(circle: Finding, line: LineOfPlay): number[] {
  const length = Math.min(lengthOf(circle), LONGEST_ROUTE) + 1;
  return Array.from({ length }, (_, index) => gapCell(line.boardAt(circle.from + index)));
}

/** Each with its number on the chart. `show` takes the big board there. */
export function findingList(study: Study, line: LineOfPlay, show: (position: number) => void): unknown {
  if (study.findings.length === 0) return nothing;
  const words = text().findings;
  const entry = (finding: Finding, index: number): TemplateResult => {
    const { kind, from, to } = finding;
    const place =
      to - from > 1
        ? text().stretch.span(formats().number(from + 1), formats().number(to))
        : words.atMove(formats().number(to));
    return html`<li data-finding=${kind} data-from=${from} data-to=${to}>
      <button class="card" @click=${() => show(from)}>
        <span class="finding-words">
          <b
            ><span class="finding-mark">${index + 1}</span>
            ${words.names[kind === 'circle' && finding.others.length > 0 ? 'circles' : kind]}</b
          >
          <span>${describeFinding(finding, study)}</span>
          <small class="muted">${place}</small>
        </span>
        <span class="finding-boards" aria-hidden="true"> ${boardsOf(finding, study, line)} </span>
      </button>
    </li>`;
  };
  return html`<ol class="findings stack" aria-label=${words.title}>
    ${study.findings.map(entry)}
  </ol>`;
}

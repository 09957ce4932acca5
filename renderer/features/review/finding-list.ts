import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight } from 'lucide-static';
import type { Finding } from '../../../shared/coach/findings.ts';
import type { Study } from '../../../shared/coach/study.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon } from '../../ui/icon.ts';
import { describeFinding } from '../../between-features/review-words.ts';
import { formats, text } from '../../ui/text.ts';
import { LineOfPlay } from './line-of-play.ts';

function markedTiles(finding: Finding, { stages }: Study): readonly number[] {
  if ('tile' in finding) return [finding.tile];
  return 'stage' in finding ? stages[finding.stage].goal : [];
}

/** Each with its number on the chart, and the boards before and after it. `show` takes the big board there. */
export function findingList(study: Study, line: LineOfPlay, show: (position: number) => void): unknown {
  if (study.findings.length === 0) return nothing;
  const words = text().findings;
  const entry = (finding: Finding, index: number): TemplateResult => {
    const { kind, from, to } = finding;
    const marks = { tiles: markedTiles(finding, study) };
    const place =
      to - from > 1
        ? text().stretch.span(formats().number(from + 1), formats().number(to))
        : words.atMove(formats().number(to));
    return html`<li data-finding=${kind} data-from=${from} data-to=${to}>
      <button class="card" @click=${() => show(from)}>
        <span class="finding-words">
          <b><span class="finding-mark">${index + 1}</span> ${words.names[kind]}</b>
          <span>${describeFinding(finding, study)}</span>
          <small class="muted">${place}</small>
        </span>
        <span class="finding-boards" aria-hidden="true">
          ${smallBoard(line.boardAt(from), undefined, marks)}${icon(ArrowRight)}${smallBoard(line.boardAt(to), undefined, marks)}
        </span>
      </button>
    </li>`;
  };
  return html`<ol class="findings" aria-label=${words.title}>
    ${study.findings.map(entry)}
  </ol>`;
}

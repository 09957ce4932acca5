import { html, type TemplateResult } from 'lit';
import type { MeasuredStage, StageName } from '../../shared/coach/review/index.ts';
import { formats, text } from '../ui/text.ts';
import './stage-parts.css';

export function stageName({ kind, first, last }: StageName): string {
  const { row, rows, column, columns, fringe, halves } = text().stages;
  if (kind === 'rows') return first === last ? row(first) : rows(first, last);
  if (kind === 'columns') return first === last ? column(first) : columns(first, last);
  return kind === 'fringe' ? fringe(first, last) : halves[kind];
}

export function seconds(ms: number): string {
  return formats().number(ms / 1000, 1);
}

/** A stage's cost beside the highest: solid for its spare moves, and striped for its pauses. */
export function costBar(
  { costMs, pausedMs }: Pick<MeasuredStage, 'costMs' | 'pausedMs'>,
  highestMs: number,
): TemplateResult {
  const width = (ms: number): string => `width: ${(100 * ms) / Math.max(1, highestMs)}%`;
  return html`<span class="cost-bar" aria-hidden="true"
    ><i .style=${width(costMs - pausedMs)}></i><i .style=${width(pausedMs)}></i
  ></span>`;
}

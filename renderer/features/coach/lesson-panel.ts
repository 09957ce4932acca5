import { html, type TemplateResult } from 'lit';
import { X } from 'lucide-static';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { goalOf, moveOf, reasonOf, type Standing, widestWords } from './words.ts';

/** As tall as the longest of `others` in any language and at any zoom, so that the board above never jumps. */
function steady(content: TemplateResult, others: readonly string[]): TemplateResult {
  return html`${content}${others.map((words) => html`<span aria-hidden="true" data-room-for=${words}></span>`)}`;
}

export function lessonPanel(standing: Standing, leave: () => void): TemplateResult {
  const { step, size } = standing;
  const words = text().lesson;
  const { goals, reasons, moves } = widestWords(size);
  const progress = words.step(step.number, step.count);
  return html`<section class="lesson" aria-label=${words.title}>
    <div class="lesson-head">
      <div class="steady coach-lead">${steady(html`<h2>${goalOf(step)}</h2>`, goals)}</div>
      <button class="quiet icon-only" aria-label=${words.leave} title=${words.leave} @click=${leave}>
        ${icon(X)}
      </button>
    </div>
    <div class="steady lesson-reason">${steady(html`<p>${reasonOf(standing)}</p>`, reasons)}</div>
    <div class="steady lesson-move">${steady(html`<p>${moveOf(step)}</p>`, moves)}</div>
    <div class="lesson-progress muted">
      <progress aria-label=${progress} max=${step.count} value=${step.number - 1}></progress>
      <span aria-hidden="true">${progress}</span>
    </div>
  </section>`;
}

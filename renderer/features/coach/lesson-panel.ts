import { html, type TemplateResult } from 'lit';
import { X } from 'lucide-static';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { goalOf, moveOf, reasonOf, type Standing } from './words.ts';

export function lessonPanel(standing: Standing, leave: () => void): TemplateResult {
  const { step } = standing;
  const words = text().lesson;

  const progress = words.step(step.number, step.count);
  return html`<section class="lesson" aria-label=${words.title}>
    <div class="lesson-head">
      <h2 class="coach-lead">${goalOf(step)}</h2>
      <button class="quiet icon-only" aria-label=${words.leave} title=${words.leave} @click=${leave}>
        ${icon(X)}
      </button>
    </div>
    <p class="lesson-reason">${reasonOf(standing)}</p>
    <p class="lesson-move">${moveOf(step)}</p>
    <div class="lesson-progress muted">
      <progress aria-label=${progress} max=${step.count} value=${step.number - 1}></progress>
      <span aria-hidden="true">${progress}</span>
    </div>
  </section>`;
}

import { html, type TemplateResult } from 'lit';
import { X } from 'lucide-static';
import { headlineOf } from '../../between-features/lesson-words.ts';
import { iconButton } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { withTiles } from '../../ui/tiles-in-text.ts';
import { type Standing, whyOf } from './lesson.ts';

/** A hint by the method: what to do, and why. `footer` has its controls. */
export function lessonPanel(standing: Standing, footer: TemplateResult): TemplateResult {
  return html`<section class="lesson" aria-label=${text().lesson.title}>
    <h2 class="coach-lead">${withTiles(headlineOf(standing.step))}</h2>
    <p>${withTiles(whyOf(standing))}</p>
    ${footer}
  </section>`;
}

export function lessonProgress({ step }: Standing, leave: () => void): TemplateResult {
  const words = text().lesson;
  const progress = words.step(step.number, step.count);
  return html`<div class="lesson-progress muted">
    <progress aria-label=${progress} max=${step.count} value=${step.number - 1}></progress>
    <span aria-hidden="true">${progress}</span>
    ${iconButton(words.leave, X, leave)}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../../ui/text.ts';

/** One bar for each step, of which the last is On your own. */
export function ladderBars(
  areDone: readonly boolean[],
  current: number,
  go: (step: number) => void,
): TemplateResult {
  const { course, lesson } = text();
  const bar = (isDone: boolean, step: number): TemplateResult => {
    const label = step === areDone.length - 1 ? course.own : lesson.step(step + 1, areDone.length);
    return html`<button
      class="quiet ${isDone ? 'done' : ''}"
      aria-label=${label}
      aria-description=${isDone ? course.isPassed : nothing}
      aria-current=${step === current ? 'step' : nothing}
      title=${label}
      @click=${() => go(step)}
    >
      <i></i>
    </button>`;
  };
  return html`<div class="ladder" role="group" aria-label=${course.ladder}>${areDone.map(bar)}</div>`;
}

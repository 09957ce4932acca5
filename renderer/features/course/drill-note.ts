import { html, nothing, type TemplateResult } from 'lit';
import { Undo2 } from 'lucide-static';
import type { Drill } from '../../../shared/coach/method/index.ts';
import '../../between-features/result.css';
import { confetti } from '../../ui/confetti.ts';
import { icon } from '../../ui/icon.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import './drill-note.css';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

export function goalInWords({ start, wanted, finished }: Drill): string {
  const { lesson, course } = text();
  if (wanted.length === 1) return lesson.goalTile(wanted[0]);
  if (wanted.length === 2) return lesson.goalPair(wanted[0], wanted[1]);
  if (wanted.length === 3) return lesson.goalLastThree(wanted[0], wanted[1], wanted[2]);
  if (wanted.length + finished.length < start.tiles.length - 1) return course.goalTiles(wanted.join(', '));
  return finished.length > 0 ? course.goalRest : course.goalBoard;
}

function resultNote({ headline, line, stars, isTriumph }: DrillResult): TemplateResult {
  return html`<div class="result">
      ${stars === undefined ? nothing : starRow(stars, true)}
      <h2>${headline}</h2>
      ${line && html`<p>${line}</p>`}
    </div>
    ${isTriumph ? confetti() : nothing}`;
}

export function drillNote(
  run: DrillRun,
  syllabus: Syllabus,
  result: DrillResult | undefined,
): TemplateResult {
  const { course } = text();
  const slip = run.isShowing.get() ? undefined : run.slip.get();
  const slipNote =
    slip &&
    html`<p>${course.slips[slip.kind]}</p>
      <button class="go-back" @click=${() => run.goBackTo(slip.backTo)}>
        ${icon(Undo2)}${course.goBack}
      </button>`;
  return html`<section class="drill-note">
    ${syllabus.header?.()} ${result ? resultNote(result) : (slipNote ?? syllabus.note())}
  </section>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight, Undo2 } from 'lucide-static';
import type { CourseStage } from '../../../shared/coach/course.ts';
import type { Drill, Slip } from '../../../shared/coach/drill.ts';
import { lessonStep } from '../../../shared/coach/lesson.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { confetti } from '../../ui/confetti.ts';
import { icon } from '../../ui/icon.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import '../../between-features/result.css';
import './drill-note.css';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** The drill's goal in words. */
function goalInWords({ start, goal, finished }: Drill): string {
  const { lesson, course } = text();
  if (goal.length === 1) return lesson.goalTile(goal[0]);
  if (goal.length === 2) return lesson.goalPair(goal[0], goal[1]);
  if (goal.length === 3) return lesson.goalLastThree(goal[0], goal[1], goal[2]);
  if (goal.length + finished.length < start.tiles.length - 1) return course.goalTiles(goal.join(', '));
  return finished.length > 0 ? course.goalRest : course.goalBoard;
}

/** The goal at hand. On a whole board that is the method's next, unless the learner is on their own. */
export function goalAtHand(drill: Drill, board: Board, stage: CourseStage): Drill {
  const step =
    stage !== 'own' && drill.goal.length === board.tiles.length - 1 ? lessonStep(board) : undefined;
  return step ? { ...drill, goal: step.tiles } : drill;
}

function slipNote(run: DrillRun, { kind, backTo }: Slip): TemplateResult {
  const { course } = text();
  return html`<div class="slip">
    <p>${course.slips[kind]}</p>
    <button @click=${() => run.goBackTo(backTo)}>${icon(Undo2)}${course.goBack}</button>
  </div>`;
}

export function drillNote(run: DrillRun, syllabus: Syllabus): TemplateResult {
  const slip = run.isShowing.get() ? undefined : run.slip.get();
  return html`<section class="card drill-note">
    ${syllabus.header()}
    <h2>${goalInWords(goalAtHand(run.drill.get(), run.session.game.get().board, syllabus.stage()))}</h2>
    <div class="guidance">${slip ? slipNote(run, slip) : syllabus.guidance()}</div>
  </section>`;
}

export function resultNote({ headline, lines, stars, isTriumph, next }: DrillResult): TemplateResult {
  return html`<section class="card result">
      ${stars === undefined ? nothing : starRow(stars, true)}
      <h2>${headline}</h2>
      <div class="facts">${lines.map((line) => html`<p>${line}</p>`)}</div>
      <div class="result-actions">
        <button class="primary" @click=${next.go}>${next.label}${icon(ArrowRight)}</button>
      </div>
    </section>
    ${isTriumph ? confetti() : nothing}`;
}

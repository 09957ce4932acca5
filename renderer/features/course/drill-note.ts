import { html, nothing, type TemplateResult } from 'lit';
import { Undo2 } from 'lucide-static';
import { blankTiles, type Drill } from '../../../shared/coach/method/index.ts';
import type { Settings } from '../../../shared/settings.ts';
import { arrowInWords } from '../../between-features/lesson-words.ts';
import '../../between-features/result.css';
import type { Arrow, BoardMarks } from '../../ui/board/board-look.ts';
import { confetti } from '../../ui/confetti.ts';
import { icon } from '../../ui/icon.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { spoken, withTiles } from '../../ui/tiles-in-text.ts';
import { columnOf, rowOf } from '../../../shared/puzzle/board.ts';
import './drill-note.css';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Note, Syllabus } from './syllabus.ts';

export function goalInWords({ start, wanted, finished }: Drill): string {
  const { lesson, course } = text();
  if (wanted.length === 1) return lesson.goalTile(wanted[0]);
  if (wanted.length === 2) return lesson.goalPair(wanted[0], wanted[1]);
  if (wanted.length <= 3 || wanted.length + finished.length < start.tiles.length - 1)
    return course.goalTiles(wanted.map((tile) => `[${tile}]`).join(' '));
  return finished.length > 0 ? course.goalRest : course.goalBoard;
}

/** A tile that shows no number is not called by one. */
export function moveInWords(drill: Drill, { tile, direction }: Arrow): string {
  const { coach } = text();
  return blankTiles(drill).includes(tile) ? coach.slideBlank(direction) : coach.slide(tile, direction);
}

function headlineAndLine({ headline, line }: Note): TemplateResult {
  return html`<h2>${withTiles(headline)}</h2>
    ${line && html`<p>${withTiles(line)}</p>`}`;
}

function resultNote(result: DrillResult): TemplateResult {
  const { stars, isTriumph } = result;
  return html`<div class="result">
      ${stars === undefined ? nothing : starRow(stars, true)} ${headlineAndLine(result)}
    </div>
    ${isTriumph ? confetti() : nothing}`;
}

/** The marks, for those who cannot see them. */
function spokenMarks({ drill }: DrillRun, { target, hint }: BoardMarks, settings: Settings): unknown {
  const { start } = drill.get();
  const flag =
    target &&
    text().lesson.goesTo(target.tile, rowOf(start, target.cell) + 1, columnOf(start, target.cell) + 1);
  const arrow = hint && arrowInWords(hint, settings);
  return [flag, arrow].map((words) => words && html`<p class="unseen">${spoken(words)}</p>`);
}

function noteInPlay(run: DrillRun, syllabus: Syllabus, settings: Settings): TemplateResult {
  const { course } = text();
  const slip = run.slip.get();
  if (!slip) return html`${headlineAndLine(syllabus.note())}${spokenMarks(run, syllabus.marks(), settings)}`;
  return html`<p>${course.slips[slip.kind]}</p>
    <button class="go-back" @click=${() => run.goBackTo(slip.backTo)}>
      ${icon(Undo2)}${course.goBack}
    </button>`;
}

export function drillNote(
  run: DrillRun,
  syllabus: Syllabus,
  result: DrillResult | undefined,
  settings: Settings,
): TemplateResult {
  return html`<section class="drill-note">
    ${syllabus.header?.()} ${result ? resultNote(result) : noteInPlay(run, syllabus, settings)}
  </section>`;
}

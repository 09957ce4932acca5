import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeTextFault } from '../../../shared/board-text/describe.ts';
import type { PastedSolve, Question, Reading } from '../../../shared/board-text/reading.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import { type Board, MAX_SIDE } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import type { Page, WatchedGame } from '../../state/navigation.ts';
import { describeRows } from '../../ui/board/describe-board.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { confirmOnEnter, type DialogForm } from '../../ui/dialog-form.ts';
import { pictured, radioGroup } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { BoardDraft } from './board-draft.ts';
import './board-editor.ts';
import { draftVerdict, isFaulty } from './draft-verdict.ts';
import './open-board.css';

/** The box grows with typed rows, so that all of them stay in view. A pasted list scrolls. */
function rowsFor(draft: BoardDraft): number {
  const lines = draft.text.get().split('\n', MAX_SIDE + 1).length;
  return draft.isPasted.get() ? 3 : Math.max(3, lines);
}

function textBox(draft: BoardDraft): TemplateResult {
  const refuseOversized = (event: InputEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const length = value.length - (selectionEnd - selectionStart) + (event.data?.length ?? 0);
    if (event.data && !draft.admits(length)) event.preventDefault();
  };
  const onInput = ({ target, inputType }: InputEvent): void =>
    draft.type((target as HTMLTextAreaElement).value, { isPasted: inputType.startsWith('insertFrom') });
  const onKey = (event: KeyboardEvent): void => {
    const { selectionStart } = event.target as HTMLTextAreaElement;
    if (event.key === 'Enter' && !draft.isUnfinished(selectionStart)) confirmOnEnter(event);
  };
  return html`<div class="field">
    <label for="board-text">${text().openBoard.field}</label>
    <textarea
      id="board-text"
      rows=${rowsFor(draft)}
      autofocus
      spellcheck="false"
      placeholder="1 2 3/4 5 0/7 8 6"
      aria-invalid=${isFaulty(draft)}
      aria-describedby="board-verdict board-keys"
      .value=${live(draft.text.get())}
      @beforeinput=${refuseOversized}
      @input=${onInput}
      @keydown=${onKey}
    ></textarea>
    <p id="board-keys" class="note" ?hidden=${(draft.reviewable.get() ?? draft.question.get()) !== undefined}>
      ${text().openBoard.keys}
    </p>
  </div>`;
}

/** The boards that bare moves make as a scramble and solve as a solution, to choose between. */
function moveReadings(draft: BoardDraft, question: Question): TemplateResult {
  const { openBoard, boardText } = text();
  const options = question.candidates.map((reading) => {
    const name = (reading.solve ? openBoard.asSolution : openBoard.asScramble)(formatSize(reading.board));
    return [reading, pictured(smallBoard(reading.board), name), formatBoard(reading.board)] as const;
  });
  return radioGroup(
    'picture-options',
    describeTextFault(question, boardText),
    options,
    draft.choice.get(),
    (each) => draft.choice.set(each),
  );
}

function preview(draft: BoardDraft): TemplateResult {
  const board = draft.board.get();
  const verdict = draft.verdict.get();
  const question = draft.question.get();
  if (question?.about === 'moves') return moveReadings(draft, question);
  if (!board) return html`<p class="preview vacancy">${text().openBoard.noPreview}</p>`;
  // A swap would turn a challenge or a solution into a plain board, and lose its moves.
  if (verdict.ok && (verdict.value.challenge || verdict.value.solve || verdict.value.flaw)) {
    return html`<div class="preview" role="img" aria-label=${describeRows(board).join(' ')}>
      <tile-board decorative .board=${board}></tile-board>
    </div>`;
  }
  return html`<board-editor .board=${board} .onEdit=${(edited: Board) => draft.edit(edited)}></board-editor>`;
}

export interface Choice {
  readonly reading: Reading;
  /** What to show in place of playing the board. */
  readonly page?: Page;
}

function recordOf(board: Board, { moves, timesMs, moveMs }: PastedSolve): WatchedGame {
  const log = moves.map((move, at) => `${move}${timesMs && at > 0 ? timesMs[at] - timesMs[at - 1] : 0}`);
  return { id: 'pasted', origin: 'custom', start: formatBoard(board), log: log.join(''), pasted: { moveMs } };
}

export function boardForm(draft: BoardDraft, answer: (choice: Choice) => void): DialogForm {
  const choose = (element: HTMLFormElement, wantsSolution: boolean): void => {
    draft.complete();
    const verdict = draft.verdict.get();
    if (verdict.ok) {
      const reading = verdict.value;
      return answer(
        wantsSolution ? { reading, page: { page: 'solution', board: reading.board } } : { reading },
      );
    }
    const remedy =
      element.querySelector<HTMLElement>('.mend') ?? element.querySelector<HTMLElement>('input, select');
    (remedy ?? element.querySelector('textarea'))?.focus();
  };
  const review = (): void => {
    draft.settle();
    const reading = draft.reviewable.get();
    if (reading?.solve)
      answer({ reading, page: { page: 'review', game: recordOf(reading.board, reading.solve) } });
  };
  const { title, play, showSolution, reviewSolve } = text().openBoard;
  return {
    title,
    look: 'wide',
    body: html`<div class="open-board stack">
      ${textBox(draft)} ${preview(draft)} ${draftVerdict(draft)}
    </div>`,
    confirm: play,
    others: [
      ...(draft.reviewable.get() ? [[reviewSolve, review] as const] : []),
      [showSolution, (element) => choose(element, true)],
    ],
    onConfirm: (element) => choose(element, false),
  };
}

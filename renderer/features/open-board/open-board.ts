import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Reading } from '../../../shared/board-text/reading.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import type { App } from '../../app.ts';
import { playBoard } from '../../state/dealer.ts';
import { describeRows } from '../../ui/board/describe-board.ts';
import { text } from '../../ui/text.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { BoardDraft } from './board-draft.ts';
import './board-editor.ts';
import { confirmOnEnter } from './confirm-on-enter.ts';
import { draftVerdict, isFaulty } from './draft-verdict.ts';
import './open-board.css';
import { setupOfReading } from './reading-setup.ts';

/** The text of a board that the player put off, to finish the game in progress. */
let postponed = '';

function textBox(draft: BoardDraft): TemplateResult {
  const refuseOversized = (event: InputEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const length = value.length - (selectionEnd - selectionStart) + (event.data?.length ?? 0);
    if (event.data && !draft.admits(length)) event.preventDefault();
  };
  return html`<div class="field">
    <label for="board-text">${text().openBoard.field}</label>
    <textarea
      id="board-text"
      rows="3"
      autofocus
      spellcheck="false"
      placeholder="1 2 3/4 5 0/7 8 6"
      aria-invalid=${isFaulty(draft)}
      aria-describedby="board-verdict board-keys"
      .value=${live(draft.text.get())}
      @beforeinput=${refuseOversized}
      @input=${({ target }: Event) => draft.type((target as HTMLTextAreaElement).value)}
      @keydown=${confirmOnEnter}
    ></textarea>
    <p id="board-keys" class="caption">${text().openBoard.keys}</p>
  </div>`;
}

function preview(draft: BoardDraft): TemplateResult {
  const board = draft.board.get();
  const verdict = draft.verdict.get();
  if (!board) return html`<p class="preview no-board">${text().openBoard.noPreview}</p>`;
  // A swap would turn a challenge into a plain board, and lose its result and its ghost.
  if (verdict.ok && verdict.value.challenge) {
    return html`<div class="preview" role="img" aria-label=${describeRows(board).join(' ')}>
      <tile-board decorative .board=${board}></tile-board>
    </div>`;
  }
  return html`<board-editor .board=${board} .onEdit=${(edited: Board) => draft.edit(edited)}></board-editor>`;
}

function form(draft: BoardDraft, answer: (reading: Reading) => void): TemplateResult {
  return dialogForm({
    title: text().openBoard.title,
    body: html`<div class="open-board">${textBox(draft)} ${preview(draft)} ${draftVerdict(draft)}</div>`,
    confirm: text().openBoard.play,
    onConfirm(element) {
      draft.settle();
      const verdict = draft.verdict.get();
      if (verdict.ok) return answer(verdict.value);
      const remedy = element.querySelector<HTMLElement>('.mend') ?? element.querySelector('input');
      (remedy ?? element.querySelector('textarea'))?.focus();
    },
  });
}

export async function openBoard(app: App, pasted = ''): Promise<void> {
  // Two quick pastes both get here, as this module loads late.
  if (app.shell.isModal.get()) return;
  const draft = new BoardDraft(app.session.game.get().board, pasted || postponed);
  const reading = await app.shell.ask<Reading>((answer) => form(draft, answer), { wide: true });
  postponed = '';
  if (!reading || (await playBoard(app, setupOfReading(reading)))) return;
  postponed = draft.text.get();
  app.notices.tell(() => text().openBoard.textKept);
}

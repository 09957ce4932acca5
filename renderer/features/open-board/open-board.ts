import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeTextFault } from '../../../shared/board-text/describe.ts';
import { readBoardText } from '../../../shared/board-text/read.ts';
import type { Reading } from '../../../shared/board-text/reading.ts';
import { encodeChallenge } from '../../../shared/challenge/code.ts';
import type { Kind } from '../../../shared/kinds.ts';
import { type Board, sameBoard } from '../../../shared/puzzle/board.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation } from '../../state/navigation.ts';
import { Session } from '../../state/session.ts';
import { describeRows } from '../../ui/board/describe-board.ts';
import { confirmOnEnter, dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { BoardDraft } from './board-draft.ts';
import './board-editor.ts';
import { draftVerdict, isFaulty } from './draft-verdict.ts';
import './open-board.css';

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
      rows="3"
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

interface Choice {
  readonly reading: Reading;
  readonly wantsSolution: boolean;
}

function form(draft: BoardDraft, answer: (choice: Choice) => void): TemplateResult {
  const choose = (element: HTMLFormElement, wantsSolution: boolean): void => {
    draft.settle();
    const verdict = draft.verdict.get();
    if (verdict.ok) return answer({ reading: verdict.value, wantsSolution });
    const remedy =
      element.querySelector<HTMLElement>('.mend') ?? element.querySelector<HTMLElement>('input, select');
    (remedy ?? element.querySelector('textarea'))?.focus();
  };
  const { title, play, showSolution } = text().openBoard;
  return dialogForm({
    title,
    body: html`<div class="open-board">${textBox(draft)} ${preview(draft)} ${draftVerdict(draft)}</div>`,
    confirm: play,
    others: [[showSolution, (element) => choose(element, true)]],
    onConfirm: (element) => choose(element, false),
  });
}

function kindOf({ challenge }: Reading): Kind {
  return challenge ? { name: 'race', challenge: encodeChallenge(challenge) } : { name: 'given', by: 'text' };
}

/** Starts games from text: typed, pasted, or given on the command line. */
export class BoardOpener {
  /** The text of a board that the player put off, to finish the game in progress. */
  #postponed = '';

  constructor(
    private readonly session: Session,
    private readonly dealer: Dealer,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
    private readonly notices: Notices,
  ) {}

  async ask(pasted = ''): Promise<void> {
    const draft = new BoardDraft(this.session.game.get().board, pasted || this.#postponed);
    const choice = await this.dialogs.ask<Choice>((answer) => form(draft, answer), { wide: true });
    this.#postponed = '';
    if (choice?.wantsSolution) return this.#showSolution(choice.reading.board);
    if (!choice || (await this.dealer.play(kindOf(choice.reading), choice.reading.board))) return;
    this.#postponed = draft.text.get();
    this.notices.tell(() => text().openBoard.textKept);
  }

  async #showSolution(board: Board): Promise<void> {
    const game = this.session.game.get();
    // The solution of the game in progress is help like any other.
    if (!game.won && [game.start, game.board].some((own) => sameBoard(own, board))) {
      if (!(await this.dealer.mayHelp())) return;
      this.session.markHelped();
    }
    this.navigation.open({ page: 'solution', board });
  }

  /** Starts the game that `--board` names, or says why it cannot. */
  async playArgument(argument: string): Promise<void> {
    await this.dialogs.whenFree();
    const reading = readBoardText(argument, this.session.game.get().board);
    if (reading.ok) await this.dealer.play(kindOf(reading.value), reading.value.board);
    else
      this.notices.warn('board', () =>
        text().play.badBoardArgument(describeTextFault(reading.fault, text().boardText)),
      );
  }
}

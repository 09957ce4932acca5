import { computed, signal } from '@lit-labs/signals';
import type { TemplateResult } from 'lit';
import { type DialogForm, dialogForm } from '../ui/dialog-form.ts';
import type { Draw } from '../ui/slot.ts';
import { type DialogOptions, openDialog } from '../ui/dialogs.ts';

export interface Page {
  readonly title: () => string;
  readonly draw: Draw;
  /** Lets the content use the window's whole width, not a column of text. */
  readonly wide?: boolean;
}

/** What takes the puzzle's place while tic-tac-toe is chosen. */
export interface SecondGame {
  readonly draw: Draw;
  newGame(): void;
}

/** What the window shows: a game, pages on top of it, and dialogs on top of those. */
export class Shell {
  readonly secondGame = signal<SecondGame | undefined>(undefined);
  readonly pages = signal<readonly Page[]>([]);
  readonly #modals = signal(0);
  #dialogClosed: Promise<unknown> | undefined;
  readonly #waiting: (() => void)[] = [];

  readonly isModal = computed(() => this.#modals.get() > 0);
  /** The puzzle is out of the player's reach, so its clock waits and its tiles hide. */
  readonly coversPuzzle = computed(
    () => this.isModal.get() || this.pages.get().length > 0 || this.secondGame.get() !== undefined,
  );

  /** Shows a page in place of any others: Back leads to the game. */
  showPage(page: Page): void {
    this.pages.set([page]);
  }

  /** Shows a page on top of the current one: Back leads to that. */
  pushPage(page: Page): void {
    this.pages.set([...this.pages.get(), page]);
  }

  back(): void {
    this.pages.set(this.pages.get().slice(0, -1));
  }

  closePages(): void {
    if (this.pages.get().length > 0) this.pages.set([]);
  }

  showPuzzle(): void {
    this.closePages();
    this.secondGame.set(undefined);
  }

  /** Opens a modal dialog. Resolves with what `answer` was given, or undefined when dismissed. */
  ask<Answer>(
    draw: (answer: (value: Answer) => void) => TemplateResult,
    options?: DialogOptions,
  ): Promise<Answer | undefined> {
    return this.whileModal(this.#inTurn(() => openDialog(draw, options)));
  }

  /** A dialog with nothing to fill in. True when the player confirms. */
  async confirm(question: () => Omit<DialogForm, 'focusConfirm' | 'onConfirm'>): Promise<boolean> {
    const agreed = await this.ask<true>((answer) =>
      dialogForm({ ...question(), focusConfirm: true, onConfirm: () => answer(true) }),
    );
    return agreed ?? false;
  }

  /** A page's buttons still work while an import reads its file, so two dialogs can be asked for at once. */
  async #inTurn<Value>(open: () => Promise<Value>): Promise<Value> {
    while (this.#dialogClosed) await this.#dialogClosed;
    const answer = open().finally(() => (this.#dialogClosed = undefined));
    this.#dialogClosed = Promise.allSettled([answer]);
    return answer;
  }

  /** Counts the window as covered until `work` ends: for the system's own dialogs. */
  async whileModal<Value>(work: Promise<Value>): Promise<Value> {
    this.#modals.set(this.#modals.get() + 1);
    try {
      return await work;
    } finally {
      this.#modals.set(this.#modals.get() - 1);
      // Each in a task of its own: the dialog's sequel, or the one that waited before, may open another.
      for (const wake of this.#waiting.splice(0)) setTimeout(wake);
    }
  }

  /** Resolves once no dialog is open, for what comes unasked and must not open over one. */
  async whenFree(): Promise<void> {
    while (this.isModal.get()) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }
}

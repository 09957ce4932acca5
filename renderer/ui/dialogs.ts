import { computed, signal } from '@lit-labs/signals';
import { render } from 'lit';
import { dialogForm, type DialogForm } from './dialog-form.ts';
import { effect } from './effect.ts';

type Question<Answer> = (answer: (value: Answer) => void) => DialogForm;

/** A native modal dialog, named by its heading. It redraws when a signal that `draw` read changes. */
async function openDialog<Answer>(draw: Question<Answer>): Promise<Answer | undefined> {
  const dialog = document.createElement('dialog');
  const { promise: closed, resolve } = Promise.withResolvers<Answer | undefined>();
  const answer = (value: Answer): void => {
    resolve(value);
    dialog.close();
  };
  // The `close` event comes a frame late, and keys typed meanwhile would be lost.
  dialog.addEventListener('beforetoggle', ({ newState }) => {
    if (newState === 'closed') setTimeout(resolve);
  });

  document.body.append(dialog);
  const stopDrawing = effect(() => void render(dialogForm(draw(answer)), dialog));
  dialog.ariaLabel = dialog.querySelector('h2')?.textContent ?? null;
  dialog.showModal();
  // A group of radio buttons is entered at its choice.
  if (document.activeElement?.matches('[type="radio"]'))
    dialog.querySelector<HTMLElement>('input:checked')?.focus();
  // The focus on a button has scrolled a long dialog to its end, but it is read from the top.
  if (document.activeElement?.matches('.dialog-buttons *')) dialog.scrollTop = 0;
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();

  const value = await closed;
  stopDrawing();
  dialog.close();
  dialog.remove();
  return value;
}

/** Opens dialogs one at a time, and knows when the window is under one. */
export class Dialogs {
  readonly #modals = signal(0);
  #dialogClosed: Promise<unknown> | undefined;
  readonly #waiting: (() => void)[] = [];

  readonly isOpen = computed(() => this.#modals.get() > 0);

  /** Opens a modal dialog. Resolves with what `answer` was given, or undefined when dismissed. */
  ask<Answer>(draw: Question<Answer>): Promise<Answer | undefined> {
    return this.whileModal(this.#inTurn(() => openDialog(draw)));
  }

  /** A dialog with nothing to fill in. True when the player confirms. */
  async confirm(question: () => Omit<DialogForm, 'focusConfirm' | 'onConfirm'>): Promise<boolean> {
    const agreed = this.ask<true>((answer) => ({
      ...question(),
      focusConfirm: true,
      onConfirm: () => answer(true),
    }));
    return (await agreed) ?? false;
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
      // Each gets a task of its own, because what follows the dialog, or one that waited before, may open another.
      for (const wake of this.#waiting.splice(0)) setTimeout(wake);
    }
  }

  /** Resolves once no dialog is open, for what comes unasked and must not open over one. */
  async whenFree(): Promise<void> {
    while (this.isOpen.get()) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }
}

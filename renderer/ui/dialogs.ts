import { render, type TemplateResult } from 'lit';
import { effect } from './effect.ts';

export interface DialogOptions {
  readonly wide?: boolean;
}

/** A native modal dialog, named by its heading. It redraws when a signal that `draw` read changes. */
export async function openDialog<Answer>(
  draw: (answer: (value: Answer) => void) => TemplateResult,
  { wide = false }: DialogOptions = {},
): Promise<Answer | undefined> {
  const dialog = document.createElement('dialog');
  dialog.classList.toggle('wide', wide);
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
  const stopDrawing = effect(() => void render(draw(answer), dialog));
  // Views inside draw in a microtask, and the first focus must find their fields.
  await Promise.all(
    Array.from(dialog.querySelectorAll('*'), (child) =>
      Promise.resolve(Reflect.get(child, 'updateComplete')),
    ),
  );
  dialog.ariaLabel = dialog.querySelector('h2')?.textContent ?? null;
  dialog.showModal();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();

  const value = await closed;
  stopDrawing();
  dialog.close();
  dialog.remove();
  return value;
}

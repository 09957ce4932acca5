import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { text } from '../../ui/text.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import './backup.css';

/** Work that ends sooner needs no dialog, which would only flash. */
const QUIET_MS = 400;

const share = signal<number | undefined>(undefined);
bridge.on('importProgress', (done) => share.set(done));

/** Holds the game through all the steps of an export or an import, and then lets main forget the file. */
export function runTransfer({ shell }: App, steps: Promise<void>): Promise<void> {
  return shell.whileModal(steps.finally(() => void bridge.endTransfer()));
}

/** Waits for main, behind a progress bar if it takes long. Stop makes `work` end with the fault `stopped`. */
export async function withProgress<Value>(
  { shell }: App,
  title: string,
  work: Promise<Value>,
): Promise<Value> {
  share.set(undefined);
  const ended = Promise.allSettled([work]);
  if (await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, QUIET_MS))])) return work;

  const outcome = await shell.ask<'ended' | 'stop'>((answer) => {
    void ended.then(() => answer('ended'));
    return dialogForm({
      title,
      body: html`<progress aria-label=${title} value=${share.get() ?? nothing}></progress>`,
      confirm: text().importing.stop,
      cancel: null,
      onConfirm: () => answer('stop'),
    });
  });
  if (outcome !== 'ended') await bridge.endTransfer();
  return work;
}

export async function tellFailure(
  { shell }: App,
  title: string,
  file: string,
  cause: string,
  advice?: string,
): Promise<void> {
  await shell.confirm(() => ({
    title,
    body: html`<div class="backup-failure" role="alert">
      <p><b>${file}</b></p>
      <p>${cause}</p>
      ${advice ? html`<p class="muted">${advice}</p>` : nothing}
    </div>`,
    confirm: text().shell.ok,
    cancel: null,
  }));
}

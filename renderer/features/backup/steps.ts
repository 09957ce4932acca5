import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import type { ImportPreview } from '../../../shared/records/import-report.ts';
import { bridge } from '../../state/bridge.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { figure } from '../../ui/figures.ts';
import { formats, text } from '../../ui/text.ts';
import './backup.css';

/** Work that ends sooner needs no dialog, which would only flash. */
const QUIET_MS = 400;

/** Holds the game through all the steps of an export or an import, and then lets main forget the file. */
export function withChosenFile<Value>(dialogs: Dialogs, steps: Promise<Value>): Promise<Value> {
  return dialogs.whileModal(steps.finally(() => void bridge.forgetFile()));
}

/** Waits for main, behind a progress bar if it takes long. Stop makes `work` end with the fault `stopped`. */
export async function withProgress<Value>(
  dialogs: Dialogs,
  title: string,
  work: Promise<Value>,
): Promise<Value> {
  const ended = Promise.allSettled([work]);
  if (await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, QUIET_MS))])) return work;

  const share = signal<number | undefined>(undefined);
  void ended.then(bridge.on('progress', (done) => share.set(done)));
  const outcome = await dialogs.ask<'ended' | 'stop'>((answer) => {
    void ended.then(() => answer('ended'));
    return {
      title,
      body: html`<progress aria-label=${title} value=${share.get() ?? nothing}></progress>`,
      confirm: text().importing.stop,
      cancel: null,
      onConfirm: () => answer('stop'),
    };
  });
  if (outcome !== 'ended') await bridge.forgetFile();
  return work;
}

export function failureBody(file: string, cause: string, advice?: string): TemplateResult {
  return html`<div class="backup-failure stack" role="alert">
    <p><b>${file}</b></p>
    <p>${cause}</p>
    ${advice ? html`<p class="muted">${advice}</p>` : nothing}
  </div>`;
}

export function importCounts({ fresh, known }: ImportPreview): TemplateResult {
  const { importing } = text();
  return html`<dl class="backup-counts">
    ${figure(importing.fresh, formats().number(fresh), 'inset')}
    ${figure(importing.known, formats().number(known), 'inset')}
  </dl>`;
}

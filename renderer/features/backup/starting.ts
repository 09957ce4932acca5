import { html, render, type TemplateResult } from 'lit';
import type { Household } from '../../../shared/ipc.ts';
import { type DiskFault, isOutOfReach } from '../../../shared/records/notice.ts';
import { bridge } from '../../state/bridge.ts';
import { describeDiskFault, text } from '../../ui/text.ts';
import './backup.css';

const RETRY_MS = 1000;

function upgrading(share: number): TemplateResult {
  const { upgrading: title } = text().storageNotices;
  return html`<h1>${title}</h1>
    <progress aria-label=${title} value=${share}></progress>`;
}

function waiting(fault: DiskFault): TemplateResult {
  const words = text().storageNotices;
  return html`<h1>${words.waiting}</h1>
    <p role="alert">${describeDiskFault(fault)}</p>
    <p class="muted">${words.goesOn}</p>
    <button autofocus @click=${() => bridge.exitAnyway()}>${words.exit}</button>`;
}

/** Waits for the household. Meanwhile it shows how far an upgrade has come, or why the games are out of reach. */
export async function firstHousehold(): Promise<Household> {
  const panel = Object.assign(document.createElement('main'), { className: 'starting' });
  const show = (content: TemplateResult): void => {
    render(content, panel);
    if (!panel.isConnected) document.body.append(panel);
  };
  const stopListening = bridge.on('progress', (share) => show(upgrading(share)));
  try {
    for (;;) {
      try {
        return await bridge.household();
      } catch (error) {
        if (!isOutOfReach(error)) throw error;
      }
      const fault = await bridge.historyFault();
      if (fault) show(waiting(fault));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } finally {
    stopListening();
    panel.remove();
  }
}

import { html, type TemplateResult } from 'lit';
import type { ExportFault, ExportFormat } from '../../../shared/records/import-report.ts';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { text } from '../../ui/text.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { runTransfer, tellFailure, withProgress } from './steps.ts';

function formatChoice(format: ExportFormat, label: string, meaning: string): TemplateResult {
  return html`<label class="backup-choice">
    <input type="radio" name="format" value=${format} ?checked=${format === 'backup'} />
    <span><b>${label}</b> <span class="muted">${meaning}</span></span>
  </label>`;
}

function askFormat({ shell }: App): Promise<ExportFormat | undefined> {
  return shell.ask<ExportFormat>((answer) => {
    const { title, backup, backupMeans, csv, csvMeans, confirm } = text().exporting;
    return dialogForm({
      title,
      body: html`<div class="backup-choices" role="radiogroup" aria-label=${title}>
        ${formatChoice('backup', backup, backupMeans)} ${formatChoice('csv', csv, csvMeans)}
      </div>`,
      confirm,
      onConfirm: (form) => answer(new FormData(form).get('format') === 'csv' ? 'csv' : 'backup'),
    });
  });
}

function describe(fault: Exclude<ExportFault, { cause: 'stopped' }>): string {
  const { diskFull, readOnly, diskError, storedFile } = text().exporting;
  if (fault.cause === 'stored-file') return storedFile;
  return { 'disk-full': diskFull, 'read-only': readOnly, other: diskError(fault.code) }[fault.cause];
}

async function exportSteps(app: App): Promise<void> {
  const format = await askFormat(app);
  const file = format && (await bridge.chooseExportFile(format));
  if (!file) return;
  const result = await withProgress(app, text().exporting.writing, bridge.exportFile());
  if (result.ok) app.notices.tell(() => text().exporting.done(result.value.rows, file));
  else if (result.fault.cause !== 'stopped')
    await tellFailure(app, text().exporting.failed, file, describe(result.fault));
}

export function exportRecords(app: App): Promise<void> {
  return runTransfer(app, exportSteps(app));
}

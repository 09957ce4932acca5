import { html, type TemplateResult } from 'lit';
import type { ExportFault, ExportFormat } from '../../../shared/records/import-report.ts';
import { bridge } from '../../state/bridge.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { tellFailure, withChosenFile, withProgress } from './steps.ts';

function formatChoice(format: ExportFormat, label: string, meaning: string): TemplateResult {
  return html`<label class="backup-choice">
    <input type="radio" name="format" value=${format} ?checked=${format === 'backup'} />
    <span><b>${label}</b> <span class="muted">${meaning}</span></span>
  </label>`;
}

function askFormat(dialogs: Dialogs): Promise<ExportFormat | undefined> {
  return dialogs.ask<ExportFormat>((answer) => {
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

async function exportSteps(dialogs: Dialogs, notices: Notices): Promise<void> {
  const format = await askFormat(dialogs);
  const file = format && (await bridge.chooseExportFile(format));
  if (!file) return;
  const result = await withProgress(dialogs, text().exporting.writing, bridge.exportFile());
  if (result.ok) notices.tell(() => text().exporting.done(result.value.rows, file));
  else if (result.fault.cause !== 'stopped')
    await tellFailure(dialogs, text().exporting.failed, file, describe(result.fault));
}

export function exportRecords(dialogs: Dialogs, notices: Notices): Promise<void> {
  return withChosenFile(dialogs, exportSteps(dialogs, notices));
}

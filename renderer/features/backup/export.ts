import { html, type TemplateResult } from 'lit';
import type { ExportFault, ExportFormat } from '../../../shared/records/import-report.ts';
import type { Unsaved } from '../../../shared/records/notice.ts';
import { bridge } from '../../state/bridge.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { describeDiskFault, text } from '../../ui/text.ts';
import { failureBody, withChosenFile, withProgress } from './steps.ts';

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

function describe(fault: ExportFault): string {
  const { diskFull, readOnly, diskError, storedFile } = text().exporting;
  if (fault.cause === 'history') return `${text().records.unreadable} ${describeDiskFault(fault.fault)}`;
  if (!('code' in fault)) return storedFile;
  return { 'disk-full': diskFull, 'read-only': readOnly, busy: readOnly, other: diskError(fault.code) }[
    fault.cause
  ];
}

/** True when the file is written. */
async function exportAs(
  format: ExportFormat | undefined,
  dialogs: Dialogs,
  notices: Notices,
): Promise<boolean> {
  const file = format && (await bridge.chooseExportFile(format));
  if (!file) return false;
  for (;;) {
    const result = await withProgress(dialogs, text().exporting.writing, bridge.exportFile());
    if (result.ok) notices.tell(() => text().exporting.done(result.value.rows, file));
    if (result.ok || result.fault.cause === 'stopped') return result.ok;
    const tryAgain = await dialogs.confirm(() => ({
      title: text().exporting.failed,
      body: failureBody(file, describe(result.fault)),
      confirm: text().records.retry,
      cancel: text().shell.close,
    }));
    if (!tryAgain) return false;
  }
}

export async function exportRecords(dialogs: Dialogs, notices: Notices): Promise<void> {
  await withChosenFile(
    dialogs,
    askFormat(dialogs).then((format) => exportAs(format, dialogs, notices)),
  );
}

type ExitChoice = 'export' | 'retry' | 'exit';

/** Stands between the player and Exit while anything is unsaved. */
export async function askAboutUnsaved(
  { wins, canExport }: Unsaved,
  dialogs: Dialogs,
  notices: Notices,
): Promise<void> {
  const choice = await dialogs.ask<ExitChoice>(
    (answer) => {
      const { unsaved, records } = text();
      const labels = { export: unsaved.export, retry: records.retry, exit: unsaved.exitAnyway };
      const [first, ...others]: ExitChoice[] = canExport ? ['export', 'retry', 'exit'] : ['retry', 'exit'];
      return dialogForm({
        title: wins > 0 ? unsaved.title(wins) : unsaved.otherTitle,
        body: canExport ? `${unsaved.body} ${unsaved.backupKeeps}` : unsaved.body,
        confirm: labels[first],
        others: others.map((other) => [labels[other], () => answer(other)]),
        focusConfirm: true,
        onConfirm: () => answer(first),
      });
    },
    { wide: true },
  );
  if (choice === 'retry') await bridge.exit();
  else if (
    choice === 'exit' ||
    (choice && (await withChosenFile(dialogs, exportAs('backup', dialogs, notices))))
  )
    await bridge.exitAnyway();
}

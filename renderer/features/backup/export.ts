import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import type { ExportFault, ExportFormat } from '../../../shared/records/import-report.ts';
import type { Unsaved } from '../../../shared/records/notice.ts';
import { bridge } from '../../state/bridge.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { radioGroup } from '../../ui/radio-groups.ts';
import { describeDiskFault, text } from '../../ui/text.ts';
import { failureBody, withChosenFile, withProgress } from './steps.ts';

function askFormat(dialogs: Dialogs): Promise<ExportFormat | undefined> {
  const words = text().exporting;
  const chosen = signal<ExportFormat>('backup');
  const options = (['backup', 'csv'] as const).map(
    (format) =>
      [
        format,
        html`<span><b>${words[format]}</b> <span class="muted">${words[`${format}Means`]}</span></span>`,
      ] as const,
  );
  return dialogs.ask<ExportFormat>((answer) => ({
    title: words.title,
    body: radioGroup('backup-choices stack', words.title, options, chosen.get(), (each) => chosen.set(each)),
    confirm: words.confirm,
    onConfirm: () => answer(chosen.get()),
  }));
}

function describe(fault: ExportFault): string {
  const { diskFull, readOnly, diskError, storedFile, recovered } = text().exporting;
  if (fault.cause === 'history') return `${text().records.unreadable} ${describeDiskFault(fault.fault)}`;
  if (!('code' in fault)) return fault.cause === 'recovered' ? recovered : storedFile;
  if (fault.cause === 'disk-full') return diskFull;
  return fault.cause === 'read-only' || fault.cause === 'busy' ? readOnly : diskError(fault.code);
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
  const choice = await dialogs.ask<ExitChoice>((answer) => {
    const { unsaved, records, commands } = text();
    const labels = { export: commands.export, retry: records.retry, exit: unsaved.exitAnyway };
    const [first, ...others]: ExitChoice[] = canExport ? ['export', 'retry', 'exit'] : ['retry', 'exit'];
    return {
      title: wins > 0 ? unsaved.title(wins) : unsaved.otherTitle,
      look: 'wide',
      body: canExport ? `${unsaved.body} ${unsaved.backupKeeps}` : unsaved.body,
      confirm: labels[first],
      others: others.map((other) => [labels[other], () => answer(other)]),
      focusConfirm: true,
      onConfirm: () => answer(first),
    };
  });
  if (choice === 'retry') await bridge.exit();
  else if (
    choice === 'exit' ||
    (choice && (await withChosenFile(dialogs, exportAs('backup', dialogs, notices))))
  )
    await bridge.exitAnyway();
}

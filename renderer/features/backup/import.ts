import type { ImportPreview } from '../../../shared/records/import-report.ts';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { showBestScores } from '../scores/best-scores.ts';
import { text } from '../../ui/text.ts';
import { confirmBackup, type Extras } from './backup-preview.ts';
import { describeImportFault } from './import-fault.ts';
import { runTransfer, tellFailure, withProgress } from './steps.ts';
import { confirmSuper15 } from './super15-preview.ts';

async function confirmImport(app: App, file: string, preview: ImportPreview): Promise<Extras | undefined> {
  if (preview.kind === 'backup') return confirmBackup(app, file, preview);
  return (await confirmSuper15(app, file, preview)) ? {} : undefined;
}

async function merge(
  app: App,
  file: string,
  preview: ImportPreview,
  { settings, unfinished }: Extras,
): Promise<void> {
  const merged = await withProgress(app, text().importing.merging, bridge.commitImport());
  // An open page shows the records as they were.
  app.shell.closePages();
  if (!merged.ok)
    return tellFailure(app, text().importFaults.unfinished, file, describeImportFault(merged.fault));

  const { added } = merged.value;
  app.notices.tell(() => (added > 0 ? text().importing.done(added) : text().importing.doneWithoutResults));
  if (settings) app.settings.change(settings);
  if (unfinished) {
    app.shell.showPuzzle();
    app.session.start(unfinished.game, unfinished.clockMs);
  } else if (added > 0) {
    showBestScores(
      app,
      preview.kind === 'super15' ? { size: '4x4', order: 'moves', markedId: '' } : undefined,
    );
  }
}

async function importSteps(app: App): Promise<void> {
  const file = await bridge.chooseImportFile();
  if (!file) return;
  const found = await withProgress(app, text().importing.checking, bridge.previewImport(undefined));
  if (found.ok) {
    const extras = await confirmImport(app, file, found.value);
    if (extras) await merge(app, file, found.value, extras);
  } else if (found.fault.kind !== 'stopped') {
    const { refused, unchanged } = text().importFaults;
    await tellFailure(app, refused, file, describeImportFault(found.fault), unchanged);
  }
}

export function importRecords(app: App): Promise<void> {
  return runTransfer(app, importSteps(app));
}

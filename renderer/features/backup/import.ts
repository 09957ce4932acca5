import { sizeKey } from '../../../shared/puzzle/board.ts';
import type { ImportPreview } from '../../../shared/records/import-report.ts';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { confirmBackup, type Extras } from './backup-preview.ts';
import { describeImportFault } from './import-fault.ts';
import { tellFailure, withChosenFile, withProgress } from './steps.ts';
import { confirmSuper15 } from './super15-preview.ts';

/** Leads the player through an import: the file, a preview, the merge. */
export class Importer {
  constructor(
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
    private readonly notices: Notices,
  ) {}

  run(): Promise<void> {
    return withChosenFile(this.dialogs, this.#steps());
  }

  async #steps(): Promise<void> {
    const file = await bridge.chooseImportFile();
    if (!file) return;
    const found = await withProgress(
      this.dialogs,
      text().importing.checking,
      bridge.previewImport(undefined),
    );
    if (found.ok) {
      const extras = await this.#confirm(file, found.value);
      if (extras) await this.#merge(file, found.value, extras);
    } else if (found.fault.kind !== 'stopped') {
      const { refused, unchanged } = text().importFaults;
      await tellFailure(this.dialogs, refused, file, describeImportFault(found.fault), unchanged);
    }
  }

  async #confirm(file: string, preview: ImportPreview): Promise<Extras | undefined> {
    if (preview.kind === 'backup')
      return confirmBackup(this.dialogs, this.settings.get(), this.session, file, preview);
    return (await confirmSuper15(this.dialogs, file, preview)) ? {} : undefined;
  }

  async #merge(file: string, preview: ImportPreview, { settings, unfinished }: Extras): Promise<void> {
    const { session, navigation, dialogs } = this;
    const merged = await withProgress(dialogs, text().importing.merging, bridge.commitImport());
    if (!merged.ok)
      return tellFailure(dialogs, text().importFaults.unfinished, file, describeImportFault(merged.fault));

    const { added } = merged.value;
    this.notices.tell(() => (added > 0 ? text().importing.done(added) : text().importing.doneWithoutResults));
    if (settings) this.settings.change(settings);
    if (unfinished) {
      navigation.show('puzzle');
      session.start(unfinished.game, unfinished.clockMs);
    } else if (added > 0) {
      const size = preview.kind === 'super15' ? '4x4' : sizeKey(session.game.get().board);
      navigation.open({ page: 'scores', size, order: 'moves' });
    }
  }
}

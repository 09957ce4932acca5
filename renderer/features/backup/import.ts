import type { Bridge } from '../../../shared/ipc.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import {
  type ImportFault,
  type ImportPreview,
  MAX_BACKUP_BYTES,
  type Taken,
} from '../../../shared/records/import-report.ts';
import { failure, type Result } from '../../../shared/result.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { confirmBackup } from './backup-preview.ts';
import { describeImportFault } from './import-fault.ts';
import { failureBody, withChosenFile, withProgress } from './steps.ts';
import { confirmSuper15 } from './super15-preview.ts';

async function check(bridge: Bridge, dropped: File | undefined): Promise<Result<ImportPreview, ImportFault>> {
  if (dropped) {
    if (dropped.size > MAX_BACKUP_BYTES)
      return failure({ kind: 'too-large', bytes: dropped.size, limit: MAX_BACKUP_BYTES });
    await bridge.useDroppedFile(new Uint8Array(await dropped.arrayBuffer()));
  }
  return bridge.previewImport(undefined);
}

/** Leads the player through an import: the file, a preview, the merge. */
export class Importer {
  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    private readonly players: Players,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
    private readonly notices: Notices,
  ) {}

  /** Without a dropped file, it asks for one. */
  run(dropped?: File): Promise<void> {
    return withChosenFile(this.dialogs, this.#steps(dropped));
  }

  async #steps(dropped: File | undefined): Promise<void> {
    const file = dropped?.name ?? (await this.bridge.chooseImportFile());
    if (!file) return;
    const found = await withProgress(this.dialogs, text().importing.checking, check(this.bridge, dropped));
    if (found.ok) {
      const taken = await this.#confirm(file, found.value);
      if (taken) await this.#merge(file, found.value, taken);
    } else if (found.fault.kind !== 'stopped') {
      await this.#tellFault(text().importFaults.refused, file, found.fault, text().importFaults.unchanged);
    }
  }

  async #tellFault(title: string, file: string, fault: ImportFault, advice?: string): Promise<void> {
    await this.dialogs.confirm(() => ({
      title,
      body: failureBody(file, describeImportFault(fault), advice),
      confirm: text().shell.ok,
      cancel: null,
    }));
  }

  async #confirm(file: string, preview: ImportPreview): Promise<Taken | undefined> {
    if (preview.kind === 'backup') return confirmBackup(this.dialogs, file, preview);
    return (await confirmSuper15(this.dialogs, file, preview)) ? { settings: [], games: [] } : undefined;
  }

  async #merge(file: string, preview: ImportPreview, taken: Taken): Promise<void> {
    const { session, navigation, dialogs } = this;
    const merged = await withProgress(dialogs, text().importing.merging, this.bridge.commitImport(taken));
    if (!merged.ok) return this.#tellFault(text().importFaults.unfinished, file, merged.fault);

    const { added, household } = merged.value;
    this.notices.tell(() => (added > 0 ? text().importing.done(added) : text().importing.doneWithoutResults));
    const before = session.game.get();
    await this.players.show(household);
    if (session.game.get() !== before && session.isUnderWay.get()) navigation.show('puzzle');
    else if (added > 0) {
      const size = preview.kind === 'super15' ? '4x4' : sizeKey(session.game.get().board);
      navigation.open({ page: 'scores', size, order: 'moves' });
    }
  }
}

import type { DiskFault, StorageNotice } from '../../../shared/records/notice.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';

/** One key for both, so that the good news takes the warning's place. */
const SAVING = 'saving';

function whyNotSaving({ cause, code }: DiskFault): string {
  const { diskFull, readOnly, diskError } = text().storageNotices;
  return { 'disk-full': diskFull, 'read-only': readOnly, other: diskError(code) }[cause];
}

export function showStorageNotice(notices: Notices, notice: StorageNotice): void {
  switch (notice.kind) {
    case 'damaged':
      return notices.warn(`damaged-${notice.file}`, () =>
        text().storageNotices.damaged[notice.file](notice.setAsideAs),
      );
    case 'newer-version':
      return notices.warn('newer-version', () => text().storageNotices.newerVersion);
    case 'not-saving':
      return notices.warn(SAVING, () => whyNotSaving(notice));
    case 'saving-again':
      return notices.tell(() => text().storageNotices.savingAgain, SAVING);
  }
}

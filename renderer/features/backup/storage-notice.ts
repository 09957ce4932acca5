import type { StorageNotice } from '../../../shared/records/notice.ts';
import { Notices } from '../../ui/notices.ts';
import { describeDiskFault, formats, text } from '../../ui/text.ts';

/** One key for both, so that the good news takes the warning's place. */
const SAVING = 'saving';

function describe(notice: Exclude<StorageNotice, { kind: 'saving-again' }>): string {
  const words = text().storageNotices;
  const aside = 'setAsideAs' in notice && notice.setAsideAs ? ` ${words.setAside(notice.setAsideAs)}` : '';
  switch (notice.kind) {
    case 'store-restored':
      return words[aside ? 'damaged' : 'missing'][notice.store] + aside;
    case 'games-restored':
      return (
        (notice.copiedAt === null
          ? words.gamesLost
          : words.gamesRestored(formats().dateTime(notice.copiedAt))) + aside
      );
    case 'lines-skipped':
      return words.linesSkipped(notice.count);
    case 'newer-version':
      return words.newerVersion;
    case 'not-saving':
      return words.notSaving(describeDiskFault(notice));
  }
}

export function showStorageNotice(notices: Notices, notice: StorageNotice): void {
  if (notice.kind === 'saving-again') return notices.tell(() => text().storageNotices.savingAgain, SAVING);
  const key = notice.kind === 'not-saving' ? SAVING : 'store' in notice ? notice.store : notice.kind;
  notices.warn(key, () => describe(notice));
}

import { isOfSaving, type StorageNotice } from '../../../shared/records/notice.ts';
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
    case 'games-restored': {
      const { trouble, from, isWhole } = notice;
      const without = { 'version-1': words.gamesFromOldHistory, nothing: words.gamesLost };
      const remedy = typeof from === 'number' ? words.gamesRestored(formats().dateTime(from)) : without[from];
      return `${words.games[trouble]} ${isWhole ? words.gamesWhole : remedy}${aside}`;
    }
    case 'scores-restored':
      return words.scoresRestored(notice.count);
    case 'not-copying':
      return words.notCopying(describeDiskFault(notice));
    case 'lines-skipped':
      return words.linesSkipped(notice.count);
    case 'newer-version':
      return words.newerVersion;
    case 'not-saving':
      return words.notSaving(describeDiskFault(notice));
    case 'out-of-reach':
      return words.outOfReach(describeDiskFault(notice));
  }
}

export function showStorageNotice(notices: Notices, notice: StorageNotice): void {
  if (notice.kind === 'saving-again') return notices.tell(() => text().storageNotices.savingAgain, SAVING);
  const key = isOfSaving(notice) ? SAVING : 'store' in notice ? notice.store : notice.kind;
  notices.warn(key, () => describe(notice));
}

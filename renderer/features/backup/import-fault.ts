import type { ImportFault } from '../../../shared/records/import-report.ts';
import { MAX_NAME_LENGTH } from '../../../shared/records/name.ts';
import { describeDiskFault, formats, text } from '../../ui/text.ts';

const kilobytes = (bytes: number): string => formats().number(Math.ceil(bytes / 1024));

export function describeImportFault(fault: ImportFault): string {
  const words = text().importFaults;
  switch (fault.kind) {
    case 'unreadable':
      return words.unreadable(fault.code);
    case 'too-large':
      return words.tooLarge(kilobytes(fault.bytes), kilobytes(fault.limit));
    case 'empty':
      return words.empty;
    case 'not-text':
      return words.notText(fault.line);
    case 'not-a-backup':
      return words.notABackup(fault.line);
    case 'csv-export':
      return words.csvExport(fault.line);
    case 'newer-version':
      return words.newerVersion(fault.version);
    case 'not-unicode':
      return words.notUnicode(fault.line);
    case 'bad-name':
      return words.badName(fault.line, fault.text, MAX_NAME_LENGTH);
    case 'bad-moves':
      return words.badMoves(fault.line, fault.text);
    case 'missing-moves':
      return words.missingMoves(fault.line, fault.text);
    case 'too-many-rows':
      return words.tooManyRows(fault.line, fault.limit);
    case 'picture':
      return words.picture;
    case 'not-saved':
      return `${words.notSaved} ${fault.fault ? describeDiskFault(fault.fault) : text().storageNotices.newerVersion}`;
    case 'stopped':
      return text().importing.stopped;
  }
}

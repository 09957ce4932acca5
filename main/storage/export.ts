import { formatBackupHeader, type BackupHeader } from '../../shared/records/backup.ts';
import { csvHeader, csvRow, decimalMark } from '../../shared/records/csv.ts';
import { toScore } from '../../shared/records/game-summary.ts';
import { formatEvent, readRecord, type RowEvent } from '../../shared/records/history-event.ts';
import type { ExportFault } from '../../shared/records/import-report.ts';
import type { Ledger } from '../../shared/records/ledger.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import { diskFault, replaceFile } from './disk.ts';
import { entryLines } from './entry-lines.ts';
import type { History } from './history.ts';

export type ExportResult = Result<{ rows: number }, ExportFault>;

interface Layout {
  readonly head: (ledger: Ledger, rows: number) => string;
  readonly row: (row: RowEvent, record: GameRecord | undefined) => string;
}

/** A file already at `path` stays as it is unless the whole export succeeds. */
async function exportRows(
  history: History,
  path: string,
  signal: AbortSignal | undefined,
  layout: Layout,
): Promise<ExportResult> {
  const { ledger, fault, lines, entries } = await history.read((snapshot) => ({
    ...snapshot,
    entries: snapshot.ledger.entries(),
  }));
  if (fault) return failure(fault);

  async function* text(): AsyncGenerator<string> {
    yield layout.head(ledger, entries.length);
    for await (const batch of entryLines(entries, lines())) {
      signal?.throwIfAborted();
      yield batch.map(({ row, line }) => layout.row(row, readRecord(line.text))).join('');
    }
  }
  try {
    await replaceFile(path, text(), signal);
    return success({ rows: entries.length });
  } catch (error) {
    return failure(signal?.aborted ? { cause: 'stopped' } : diskFault(error));
  }
}

/** Each row goes out with its last name and par, so a backup needs no events that change earlier lines. */
export function exportBackup(
  history: History,
  path: string,
  extras: Pick<BackupHeader, 'settings' | 'game'>,
  signal?: AbortSignal,
): Promise<ExportResult> {
  return exportRows(history, path, signal, {
    head: ({ days }, rows) =>
      [
        formatBackupHeader({ exportedAt: Date.now(), rows, ...extras }),
        ...Array.from(days, (day) => formatEvent({ type: 'daily', day })),
        '',
      ].join('\n'),
    row(row, record) {
      const logIsLost = !record && row.type === 'game' && row.outcome === 'ranked';
      return `${formatEvent(logIsLost ? { type: 'score', ...toScore(row), removed: row.removed } : row, record)}\n`;
    },
  });
}

export function exportCsv(
  history: History,
  path: string,
  locale: string,
  signal?: AbortSignal,
): Promise<ExportResult> {
  const mark = decimalMark(locale);
  return exportRows(history, path, signal, {
    head: () => csvHeader(mark),
    row: (row, record) => csvRow(row, record?.start, mark),
  });
}

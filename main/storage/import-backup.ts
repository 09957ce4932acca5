import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { replay } from '../../shared/puzzle/game-record.ts';
import { readBackupHeader, verifiedRow } from '../../shared/records/backup.ts';
import { formatEvent, readRecord } from '../../shared/records/history-event.ts';
import type { ImportFault } from '../../shared/records/import-report.ts';
import { type Entry, Ledger } from '../../shared/records/ledger.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import type { Settings } from '../../shared/settings.ts';
import { errorCode } from './disk.ts';
import { entryLines } from './entry-lines.ts';
import { scan } from './history-scan.ts';
import type { ImportOptions, ImportResult, ImportTarget } from './import-target.ts';
import { firstLine, readLines, type Span } from './lines.ts';

/** The longest that replaying holds up the main process. */
const SLICE_MS = 8;

type Source = Span & { readonly modifiedAt: number };

export async function previewBackup(
  target: ImportTarget,
  source: Source,
  { onProgress }: ImportOptions,
): Promise<ImportResult> {
  const first = await firstLine(readLines(source));
  if (!first) return failure({ kind: 'empty' });
  const header = readBackupHeader(first.text, first.number);
  if (!header.ok) return header;

  const theirs = new Ledger();
  const rejected = new Set<number>();
  await scan(source, theirs, ({ number }, salvaged) => {
    if (number !== first.number && !salvaged) rejected.add(number);
  });
  const entries = theirs.entries();
  const missing = Math.max(0, header.value.rows - entries.length - rejected.size);

  const ours = await target.history.read(({ ledger }) => ledger);
  const fresh: Entry[] = [];
  let known = 0;
  let sliceStart = performance.now();
  for await (const batch of entryLines(entries, readLines(source))) {
    for (const { row, position, line } of batch) {
      if (row.name.includes('\ufffd')) return failure({ kind: 'not-unicode', line: line.number });
      if (!ours.lacks(row)) {
        known++;
        continue;
      }
      const verified = verifiedRow(row, line.text);
      if (verified) fresh.push({ row: verified, position });
      else rejected.add(line.number);
      if (performance.now() - sliceStart < SLICE_MS) continue;
      await setImmediate();
      sliceStart = performance.now();
    }
    onProgress?.(Math.min(1, (known + fresh.length + rejected.size) / Math.max(1, entries.length)));
  }

  const { exportedAt, settings, game } = header.value;
  const resumable = game && !ours.row(game.record.id) && replay(game.record)?.won === false;
  return success({
    preview: {
      kind: 'backup',
      exportedAt,
      fresh: fresh.length,
      known,
      rejected:
        rejected.size > 0
          ? { count: rejected.size, firstLine: [...rejected].reduce((a, b) => Math.min(a, b)) }
          : null,
      missing,
      ...(settings && { settings: portable(settings) }),
      ...(resumable && { game }),
    },
    async commit() {
      const result = await merge(target, source, fresh, [...theirs.days], onProgress);
      await target.keeper.rebuild();
      return result;
    },
  });
}

/** The window's place and the player's own picture belong to the other computer. */
function portable({ window: _place, picture, ...others }: Settings): Partial<Settings> {
  return picture === 'own' ? others : { ...others, picture };
}

async function merge(
  { history, keeper }: ImportTarget,
  source: Source,
  fresh: readonly Entry[],
  days: readonly string[],
  onProgress: ImportOptions['onProgress'],
): Promise<Result<{ added: number }, ImportFault>> {
  const ours = await history.read(({ ledger }) => ledger);
  let added = 0;
  try {
    const file = await fs.promises.stat(source.path);
    if (file.size !== source.end || file.mtimeMs !== source.modifiedAt)
      return failure({ kind: 'file-changed' });
    for await (const batch of entryLines(fresh, readLines(source))) {
      const lines = batch
        .filter(({ row }) => ours.lacks(row))
        .map(({ row, line }) => formatEvent(row, row.type === 'game' ? readRecord(line.text) : undefined));
      if (!(await keeper.addLines(lines))) return failure({ kind: 'not-saved' });
      added += lines.length;
      onProgress?.(added / Math.max(1, fresh.length));
    }
  } catch (error) {
    return failure(
      source.signal?.aborted ? { kind: 'stopped' } : { kind: 'unreadable', code: errorCode(error) },
    );
  }
  const tried = days.filter((day) => !ours.days.has(day)).map((day) => formatEvent({ type: 'daily', day }));
  return (await keeper.addLines(tried)) ? success({ added }) : failure({ kind: 'not-saved' });
}

import fs from 'node:fs';
import { MAX_BACKUP_BYTES } from '../../shared/records/backup.ts';
import { isCsvExport } from '../../shared/records/csv.ts';
import { MAX_SUPER15_BYTES } from '../../shared/records/super15.ts';
import { failure } from '../../shared/result.ts';
import { errorCode } from './disk.ts';
import { previewBackup } from './import-backup.ts';
import { previewSuper15 } from './import-super15.ts';
import type { ImportOptions, ImportResult, ImportTarget } from './import-target.ts';
import { decode, markedEncoding, readBytesSync } from './text.ts';

/** How JSON begins. A player's name such as `[DOS]Max` or `{Max}` does not. */
const JSON_START = /^(\[\s*)?\{\s*"/;

/** As on an old Mac. */
function endsLinesWithCr(head: string): boolean {
  return head.includes('\r') && !head.includes('\n');
}

/** Tells a backup from a Super15 file by its content, and checks all of it. */
export async function previewImport(
  target: ImportTarget,
  path: string,
  options: ImportOptions,
): Promise<ImportResult> {
  try {
    const file = await fs.promises.stat(path);
    if (!file.isFile())
      return failure({ kind: 'unreadable', code: file.isDirectory() ? 'EISDIR' : 'EINVAL' });
    const head = readBytesSync(path, 0, MAX_SUPER15_BYTES);
    const text = decode(head).trimStart();
    if (isCsvExport(text)) return failure({ kind: 'csv-export', line: 1 });

    const isJson = JSON_START.test(text) || text.includes('"fifteen-backup"');
    const limit = isJson ? MAX_BACKUP_BYTES : MAX_SUPER15_BYTES;
    if (file.size > limit) return failure({ kind: 'too-large', bytes: file.size, limit });
    if (!isJson) return await previewSuper15(target, head, options.encoding);
    const span = {
      path,
      start: 0,
      end: file.size,
      encoding: markedEncoding(head),
      signal: options.signal,
      endsWithCr: endsLinesWithCr(text),
    };
    return await previewBackup(target, { ...span, modifiedAt: file.mtimeMs }, options);
  } catch (error) {
    return failure(
      options.signal?.aborted ? { kind: 'stopped' } : { kind: 'unreadable', code: errorCode(error) },
    );
  }
}

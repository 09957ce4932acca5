import fs from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { type Encoding, MAX_BACKUP_BYTES } from '../../shared/records/import-report.ts';
import { MAX_SUPER15_BYTES } from '../../shared/records/super15.ts';
import { failure } from '../../shared/result.ts';
import { errorCode } from '../storage/files/disk.ts';
import { Profile } from '../storage/profile.ts';
import type { Watch } from '../storage/importing/staged-history.ts';
import { isCsvExport } from './csv.ts';
import { previewBackup } from './import-backup.ts';
import { previewSuper15 } from './import-super15.ts';
import type { ImportResult } from './pending-import.ts';

/** JSON begins like this. A player's name such as `[DOS]Max` or `{Max}` does not. */
const JSON_START = /^(\[\s*)?\{\s*"/;

export interface ImportOptions extends Watch {
  /** Only a Super15 file needs one. */
  readonly encoding?: Encoding;
}

/** Tells a backup from a Super15 file by its content, and checks all of it. `source` is a path, or a dropped file. */
export async function previewImport(
  profile: Profile,
  source: string | Uint8Array,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const fault = await profile.ready();
  if (fault) return failure({ kind: 'not-saved', fault });
  try {
    const size = typeof source === 'string' ? (await fs.promises.stat(source)).size : source.length;
    if (size > MAX_BACKUP_BYTES) return failure({ kind: 'too-large', bytes: size, limit: MAX_BACKUP_BYTES });
    const bytes = typeof source === 'string' ? await fs.promises.readFile(source) : source;
    options.signal?.throwIfAborted();
    if (imageDimensionsFromData(bytes)) return failure({ kind: 'picture' });

    const text = legacyHookDecode(bytes);
    const head = text.slice(0, MAX_SUPER15_BYTES).trimStart();
    if (isCsvExport(head)) return failure({ kind: 'csv-export', line: 1 });
    if (JSON_START.test(head) || head.includes('"fifteen-backup"'))
      return await previewBackup(profile, text, options);
    if (size > MAX_SUPER15_BYTES)
      return failure({ kind: 'too-large', bytes: size, limit: MAX_SUPER15_BYTES });
    return previewSuper15(profile.database, bytes, options.encoding);
  } catch (error) {
    return failure(
      options.signal?.aborted ? { kind: 'stopped' } : { kind: 'unreadable', code: errorCode(error) },
    );
  }
}

import type { ImportFault, ImportPreview, Taken } from '../../shared/records/import-report.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import { Database } from '../storage/database.ts';
import { diskFault, errorCode } from '../storage/files/disk.ts';
import { Tables } from '../storage/tables/tables.ts';

export type Imported = Result<{ added: number }, ImportFault>;

/** This is a file that has been read and checked. Nothing changes until `commit`; to cancel, drop it. */
export interface PendingImport {
  readonly preview: ImportPreview;
  commit(taken?: Taken): Promise<Imported>;
}

export type ImportResult = Result<PendingImport, ImportFault>;

/** Adds all the rows, or none. `merge` returns their number. */
export async function commitRows(
  database: Database,
  merge: (tables: Tables) => number | Promise<number>,
  signal?: AbortSignal,
): Promise<Imported> {
  try {
    return success({ added: await database.transaction(merge) });
  } catch (error) {
    if (signal?.aborted) return failure({ kind: 'stopped' });
    return failure({
      kind: 'not-saved',
      fault: errorCode(error) === 'UNKNOWN' ? undefined : diskFault(error),
    });
  }
}

import type { ImportFault, ImportPreview, GuessedEncoding } from '../../shared/records/import-report.ts';
import type { Result } from '../../shared/result.ts';
import type { History } from './history.ts';
import type { ScoreKeeper } from './score-keeper.ts';

/** What an import merges into. */
export interface ImportTarget {
  readonly history: History;
  readonly keeper: ScoreKeeper;
}

export interface ImportOptions {
  /** In place of the guess, for a Super15 file. */
  readonly encoding?: GuessedEncoding;
  /** Told the share of a backup that has been checked, from 0 to 1, and later the share that has been merged. */
  readonly onProgress?: (share: number) => void;
  /** Stops the check, or the merge. What has been merged by then stays. */
  readonly signal?: AbortSignal;
}

/** A file that has been read and checked. Nothing changes until `commit`; to cancel, drop it. */
export interface PendingImport {
  readonly preview: ImportPreview;
  commit(): Promise<Result<{ added: number }, ImportFault>>;
}

export type ImportResult = Result<PendingImport, ImportFault>;

import type { ImportFault, ImportPreview, GuessedEncoding } from '../../shared/records/import-report.ts';
import type { Result } from '../../shared/result.ts';
import type { History } from './history.ts';
import type { ScoreKeeper } from './score-keeper.ts';
import type { SettingsStore } from './settings-store.ts';

/** What an import merges into. */
export interface ImportTarget {
  readonly history: History;
  readonly keeper: ScoreKeeper;
  readonly settings: SettingsStore;
}

export interface ImportOptions {
  /** In place of the guess, for a Super15 file. */
  readonly encoding?: GuessedEncoding;
  /** Told the share of a backup's games that has been replayed, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** A file that has been read and checked. Nothing changes until `commit`; to cancel, drop it. */
export interface PendingImport {
  readonly preview: ImportPreview;
  commit(options?: { withSettings?: boolean }): Promise<Result<{ added: number }, ImportFault>>;
}

export type ImportResult = Result<PendingImport, ImportFault>;

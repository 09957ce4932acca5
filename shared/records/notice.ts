/** The two files that electron-store keeps. */
export type StoreName = 'settings' | 'leaderboard';

/** Why a file could not be read or written. `code` is the system's, such as `EIO`. */
export interface DiskFault {
  readonly cause: 'disk-full' | 'read-only' | 'busy' | 'other';
  readonly code: string;
}

/** What storage has to tell the player. None of it stops play. `setAsideAs` is absent for a file that was missing. */
export type StorageNotice =
  | { kind: 'store-restored'; store: StoreName; setAsideAs?: string }
  /** `copiedAt` is null when there was no sound copy, so that only the top 10 is left. */
  | { kind: 'games-restored'; copiedAt: number | null; setAsideAs?: string }
  /** In the history file of version 1. */
  | { kind: 'lines-skipped'; count: number }
  | { kind: 'newer-version' }
  | ({ kind: 'not-saving' } & DiskFault)
  | { kind: 'saving-again' };

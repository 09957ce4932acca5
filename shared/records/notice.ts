/** electron-store keeps these two files. */
export type StoreName = 'settings' | 'leaderboard';

/** This says why a file could not be read or written. `code` is the system's, such as `EIO`. */
export interface DiskFault {
  readonly cause: 'disk-full' | 'read-only' | 'busy' | 'unfit-folder' | 'other';
  readonly code: string;
  /** The file system of this folder cannot hold the database. */
  readonly folder?: string;
}

/** A database is `behind` when it has gone back in time. */
export type GamesTrouble = 'damaged' | 'missing' | 'behind';

/** Storage has these to tell the player. None of them stops play. `setAsideAs` is absent for a file that was missing. */
export type StorageNotice =
  | { kind: 'store-restored'; store: StoreName; setAsideAs?: string }
  /** `from` is the time of the copy. Without a sound copy, there may still be the history file of version 1. */
  | {
      kind: 'games-restored';
      trouble: GamesTrouble;
      from: number | 'version-1' | 'nothing';
      isWhole: boolean;
      setAsideAs?: string;
    }
  /** The top 10 had rows that a sound database lacked. */
  | { kind: 'scores-restored'; count: number }
  | ({ kind: 'not-copying' } & DiskFault)
  /** The lines were in the history file of version 1. */
  | { kind: 'lines-skipped'; count: number }
  | { kind: 'newer-version' }
  /** `not-saving` still reads the database, and `out-of-reach` does not. */
  | ({ kind: 'not-saving' | 'out-of-reach' } & DiskFault)
  | { kind: 'saving-again' };

/** Each of these notices takes the place of the last. */
export function isOfSaving({ kind }: StorageNotice): boolean {
  return kind === 'not-saving' || kind === 'out-of-reach' || kind === 'saving-again';
}

/** This is the message of a request that fails because the database is out of reach. A notice says why. */
export const OUT_OF_REACH = 'The database is out of reach';

export function isOutOfReach(error: unknown): boolean {
  return error instanceof Error && error.message.includes(OUT_OF_REACH);
}

/** Exit would lose this. */
export interface Unsaved {
  /** The count is 0 if only something else is unsaved: progress, settings or the unfinished game. */
  readonly wins: number;
  readonly canExport: boolean;
}

export type StoredFile = 'settings' | 'leaderboard' | 'current-game' | 'history';

/** Why a file could not be read or written. `code` is the system's, such as `EIO`. */
export interface DiskFault {
  readonly cause: 'disk-full' | 'read-only' | 'other';
  readonly code: string;
}

/** What storage has to tell the player. None of it stops play. File names are without their folder. */
export type StorageNotice =
  | { kind: 'damaged'; file: StoredFile; fileName: string; setAsideAs: string }
  /** The file is left alone, and this version keeps its own data in `savingTo`. */
  | { kind: 'newer-version'; file: StoredFile; fileName: string; version: number; savingTo: string }
  | ({ kind: 'not-saving' } & DiskFault)
  | { kind: 'saving-again' };

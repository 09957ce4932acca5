import type { SavedGame } from '../puzzle/game-record.ts';
import type { Settings } from '../settings.ts';
import type { DiskFault } from './notice.ts';
import type { Score } from './score.ts';

/** What a Super15 file without a byte-order mark may be in: DOS, old Notepad, new Notepad. */
export const GUESSED_ENCODINGS = ['ibm866', 'windows-1251', 'utf-8'] as const;
export type GuessedEncoding = (typeof GUESSED_ENCODINGS)[number];

/** Why a file cannot be imported. Lines count from 1, and `text` is a short, printable piece of the line. */
export type ImportFault =
  | { kind: 'unreadable'; code: string }
  | { kind: 'too-large'; bytes: number; limit: number }
  | { kind: 'empty' }
  /** A picture, an archive or the like. */
  | { kind: 'not-text'; line: number }
  /** JSON or the like, but it does not begin as a backup does. */
  | { kind: 'not-a-backup'; line: number }
  /** The app's own CSV, which has no logs to check. */
  | { kind: 'csv-export'; line: number }
  | { kind: 'newer-version'; version: number }
  /** A backup that was saved again in a code page, which has spoilt its names. */
  | { kind: 'not-unicode'; line: number }
  | { kind: 'bad-name'; line: number; text: string }
  | { kind: 'bad-moves'; line: number; text: string }
  /** The file ends after the name on this line. */
  | { kind: 'missing-moves'; line: number; text: string }
  | { kind: 'too-many-rows'; line: number; limit: number }
  /** Since the preview. */
  | { kind: 'file-changed' }
  /** The import stopped part of the way; doing it again adds the rest. */
  | { kind: 'not-saved' }
  /** By the player. */
  | { kind: 'stopped' };

interface Counts {
  /** Games and scores that the import adds. */
  readonly fresh: number;
  /** Those that are here already. */
  readonly known: number;
}

export interface Super15Preview extends Counts {
  readonly kind: 'super15';
  readonly rows: readonly Score[];
  /** Set when the encoding is a guess, which the player may switch. */
  readonly encoding?: GuessedEncoding;
}

export interface BackupPreview extends Counts {
  readonly kind: 'backup';
  readonly exportedAt: number | null;
  /** Lines that are damaged or hold no legal game. They are left out. */
  readonly rejected: { readonly count: number; readonly firstLine: number } | null;
  /** Rows that the backup had when it was written and has no more, as when it is cut short. */
  readonly missing: number;
  /** Those that suit any computer. The caller may offer to use them. */
  readonly settings?: Partial<Settings>;
  /** The game that was in progress, unless it has ended here. The caller may offer to go on with it. */
  readonly game?: SavedGame;
}

export type ImportPreview = Super15Preview | BackupPreview;

export const EXPORT_FORMATS = ['backup', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** `stored-file`: the chosen path is one of the app's own files. `stopped`: by the player. */
export type ExportFault = DiskFault | { readonly cause: 'stored-file' } | { readonly cause: 'stopped' };

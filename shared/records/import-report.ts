import type { UnfinishedSummary } from '../saved-game.ts';
import type { Player } from '../players.ts';
import type { DiskFault } from './notice.ts';
import type { Removable } from './removals.ts';
import type { Score } from './score.ts';

/** About 450,000 games of 150 moves. A longer text would not fit in one string. */
export const MAX_BACKUP_BYTES = 500 * 1024 ** 2;

/** What a Super15 file without a byte-order mark may be in. The DOS game itself writes the first. */
export const ENCODINGS = ['ibm866', 'windows-1251', 'windows-1252', 'utf-8'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Why a file cannot be imported. Lines count from 1, and `text` is a short, printable piece of the line. */
export type ImportFault =
  | { kind: 'unreadable'; code: string }
  | { kind: 'too-large'; bytes: number; limit: number }
  | { kind: 'empty' }
  | { kind: 'picture' }
  /** An archive or the like. */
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
  /** The games here cannot be read or added to. Nothing was imported. */
  | { kind: 'not-saved'; fault?: DiskFault }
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
  /** Set when the file reads differently in the other encodings, among which the player may choose. */
  readonly encoding?: Encoding;
  /** Why the file has no rows in this encoding. */
  readonly fault?: ImportFault;
}

/** What a backup has of one player that would take the place of something here. */
export interface Offer {
  /** Their name in the backup, and their name here. */
  readonly player: string;
  readonly name: string;
  /** `replaces`: the player has set something here that would go. */
  readonly settings?: { readonly replaces: boolean };
  readonly games: readonly GameOffer[];
}

/** An unfinished game of the backup. `replaces` is the game that waits in its place here, and would end. */
export interface GameOffer {
  readonly id: string;
  readonly game: UnfinishedSummary;
  readonly replaces: UnfinishedSummary | undefined;
}

/** The player who is named `player` in the backup would join the one who is `here`. */
export interface Join {
  readonly player: string;
  readonly here: Player;
  /** They have one id. Otherwise they may be two people. */
  readonly isCertain: boolean;
}

/** What the player has chosen in the preview. Players go by their names in the backup. */
export interface Taken {
  readonly settings: readonly string[];
  /** These are the ids of unfinished games. */
  readonly games: readonly string[];
  /** These come as new players, and join nobody. */
  readonly apart?: readonly string[];
  readonly computer?: boolean;
  readonly turn?: boolean;
  readonly bringBack?: boolean;
}

export interface BackupPreview extends Counts {
  readonly kind: 'backup';
  readonly exportedAt: number | null;
  /** Lines that are damaged or hold no legal game. They are left out. */
  readonly rejected: { readonly count: number; readonly firstLine: number } | null;
  /** Rows that the backup had when it was written and has no more, as when it is cut short. */
  readonly missing: number;
  /** So many solves, tries, photos, settings and the like cannot be read. They are left out. */
  readonly damagedParts: number;
  /** How many players and photos it adds. */
  readonly players: number;
  readonly photos: number;
  /** Someone in it has come further in the course than they have here, or has more speed solves or tries in the trainer. */
  readonly hasProgress: boolean;
  readonly joins: readonly Join[];
  readonly offers: readonly Offer[];
  readonly computer: {
    /** Its language, theme or sound differ from those here. */
    readonly hasSettings: boolean;
    /** This player had the turn there, and has not here. */
    readonly turn: string | undefined;
    /** Nobody here has a name yet. */
    readonly isNew: boolean;
  };
  /** So many things of each kind are removed here, and not in the backup. */
  readonly removedHere: Partial<Record<Exclude<Removable['kind'], 'table'>, number>>;
}

export type ImportPreview = Super15Preview | BackupPreview;

export const EXPORT_FORMATS = ['backup', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** `stored-file`: the chosen path is one of the app's own files. `recovered`: the database was found damaged. */
export type ExportFault =
  | DiskFault
  | { readonly cause: 'history'; readonly fault: DiskFault }
  | { readonly cause: 'stored-file' | 'recovered' | 'stopped' };

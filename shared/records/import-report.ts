import type { UnfinishedSummary } from '../saved-game.ts';
import type { Player } from '../players.ts';
import type { DiskFault } from './notice.ts';
import type { Removable } from './removals.ts';
import type { Score } from './score.ts';

/** This is about 450,000 games of 150 moves. A longer text would not fit in one string. */
export const MAX_BACKUP_BYTES = 500 * 1024 ** 2;

/** A Super15 file without a byte-order mark may be in any of these. The DOS game itself writes the first. */
export const ENCODINGS = ['ibm866', 'windows-1251', 'windows-1252', 'utf-8'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** This says why a file cannot be imported. Lines count from 1, and `text` is a short, printable piece of the line. */
export type ImportFault =
  | { kind: 'unreadable'; code: string }
  | { kind: 'too-large'; bytes: number; limit: number }
  | { kind: 'empty' }
  | { kind: 'picture' }
  /** The file is an archive or the like. */
  | { kind: 'not-text'; line: number }
  /** The file is JSON or the like, but does not begin as a backup does. */
  | { kind: 'not-a-backup'; line: number }
  /** The file is the app's own CSV, which has no logs to check. */
  | { kind: 'csv-export'; line: number }
  | { kind: 'newer-version'; version: number }
  /** The backup was saved again in a code page, which has spoilt its names. */
  | { kind: 'not-unicode'; line: number }
  | { kind: 'bad-name'; line: number; text: string }
  | { kind: 'bad-moves'; line: number; text: string }
  /** The file ends after the name on this line. */
  | { kind: 'missing-moves'; line: number; text: string }
  | { kind: 'too-many-rows'; line: number; limit: number }
  /** The games here cannot be read or added to. Nothing was imported. */
  | { kind: 'not-saved'; fault?: DiskFault }
  /** The player has stopped the import. */
  | { kind: 'stopped' };

interface Counts {
  /** The import adds so many games and scores. */
  readonly fresh: number;
  /** So many are here already. */
  readonly known: number;
}

export interface Super15Preview extends Counts {
  readonly kind: 'super15';
  readonly rows: readonly Score[];
  /** It is set if the file reads differently in the other encodings, among which the player may choose. */
  readonly encoding?: Encoding;
  /** This says why the file has no rows in this encoding. */
  readonly fault?: ImportFault;
}

/** This is what a backup has of one player that would take the place of something here. */
export interface Offer {
  /** These are their name in the backup, and their name here. */
  readonly player: string;
  readonly name: string;
  /** `replaces` means that the player has set something here that would go. */
  readonly settings?: { readonly replaces: boolean };
  readonly games: readonly GameOffer[];
}

/** This is an unfinished game of the backup. `replaces` is the game that waits in its place here, and would end. */
export interface GameOffer {
  readonly id: string;
  readonly game: UnfinishedSummary;
  readonly replaces: UnfinishedSummary | undefined;
  /** This game is offered earlier to the same player and place, and ends if both are taken. */
  readonly meets: UnfinishedSummary | undefined;
}

/** The player who is named `player` in the backup would join the one who is `here`. */
export interface Join {
  readonly player: string;
  readonly here: Player;
  /** They have one id. Otherwise they may be two people. */
  readonly isCertain: boolean;
}

/** The player has chosen this in the preview. Players go by their names in the backup. */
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
  /** These lines are damaged or hold no legal game. They are left out. */
  readonly rejected: { readonly count: number; readonly firstLine: number } | null;
  /** The backup has lost so many rows since it was written, as when it is cut short. */
  readonly missing: number;
  /** So many solves, tries, photos, settings and the like cannot be read. They are left out. */
  readonly damagedParts: number;
  /** It adds so many players and photos. */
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
    /** Nobody here has a name or a win yet. */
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

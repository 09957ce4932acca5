import type { CourseProgress } from './coach/course/index.ts';
import type { StudySummary } from './coach/progress/index.ts';
import type { CaseTry } from './coach/trainer/index.ts';
import type { Stars } from './coach/method/index.ts';
import type { CommandId, MenuState } from './commands.ts';
import type { Language } from './i18n/languages.ts';
import type { Photo } from './pictures.ts';
import type { Player } from './players.ts';
import type { SizeKey } from './puzzle/board.ts';
import type { GameRecord } from './puzzle/game-record.ts';
import type { DailyWin } from './records/days.ts';
import type { DailyResult, GameSummary } from './records/game-summary.ts';
import type { SavedGame, UnfinishedSummary } from './saved-game.ts';
import type {
  Encoding,
  ExportFault,
  ExportFormat,
  ImportFault,
  ImportPreview,
  Taken,
} from './records/import-report.ts';
import type { DiskFault, StorageNotice, Unsaved } from './records/notice.ts';
import type { Order, Shortest, Places, Score } from './records/score.ts';
import type { Removable, Removed } from './records/removals.ts';
import type { Timeline } from './records/timeline.ts';
import type { Totals } from './records/totals.ts';
import type { Result } from './result.ts';
import type { Settings } from './settings.ts';
import type { Discipline, Solve } from './speed/solves.ts';

/** These are the language of the messages, and the locale of dates and numbers. */
export interface Wording {
  readonly language: Language;
  readonly locale: string;
}

export interface Start {
  readonly wording: Wording;
  /** This is the text of `--board`. */
  readonly board: string | undefined;
}

export interface Finish {
  readonly score: Score;
  readonly places: Places;
  /** The win is the player's best yet in these orders. */
  readonly bestIn: readonly Order[];
  /** The player has solved no other whole 4×4 without help. */
  readonly isFirst4x4: boolean;
  /** These are the means of the player's last ranked wins. Only a ranked win has them, once there are a few. */
  readonly usual?: { readonly moves: number; readonly timeMs: number };
  /** A Daily Puzzle that is won on its own day has this many days in a row. */
  readonly streak?: number;
}

/** A save names the player that it is for: the turn may have passed on by the time that it is made. */
export type For<Save> = Save & { readonly player: string };

/** This selects the games of one size: the current player's, or everyone's. */
export interface Selection {
  readonly size: SizeKey;
  readonly ofEveryone: boolean;
}

export interface RecentWin {
  readonly id: string;
  readonly moves: number;
  readonly finishedAt: number;
  /** It is undefined until the game has been studied. */
  readonly summary: StudySummary | undefined;
}

export interface WindowRequests {
  start(): Start;
  /** The window has drawn and listens: main sends the events that it held back. */
  ready(): void;
  /** Makes the frame, the menus and the zoom follow the settings. */
  applySettings(shown: Pick<Settings, 'zoomPercent'>): Wording;
  showMenuState(state: MenuState): void;
  toggleFullScreen(): void;
  /** Makes room for the speed session's panel, or gives the old size back. */
  widenWindow(isWanted: boolean): void;
  /** Resolves when the dialog closes. */
  showAbout(): void;
  exit(): void;
  /** Exits even if results are unsaved. */
  exitAnyway(): void;
  copyText(text: string): void;
  /** The answer is false if the system says that it has no mail program. Often it says nothing. */
  openMail(link: string): boolean;
}

export interface GameRequests {
  /** The game becomes the one last played. It never ends another in its place: only `leaveGame` or a win ends one. */
  saveGame(save: For<{ game: SavedGame }>): void;
  /** The player has chosen to end this unfinished game. */
  leaveGame(save: For<{ record: GameRecord }>): void;
  /** A ranked game counts as given up from its first help, whatever follows. */
  forfeitGame(save: For<{ record: GameRecord }>): void;
  /** Resolves once the win is written, or to undefined if it is no legal win. A quiet win shows no notification. */
  finishGame(save: For<{ record: GameRecord; isQuiet?: boolean }>): Finish | undefined;
  setShortest(game: { id: string; par: Shortest }): void;
  triedDaily(puzzle: { day: string; size: SizeKey }): boolean;
  dailyWins(): DailyWin[];
  /** It counts no further than it takes to tell a learner. */
  unaidedWins(size: SizeKey): number;
  /** The table has all players. */
  dailyTable(day: string): DailyResult[];
  /** Gives the best stars of each picture that is solved. */
  albumStars(): Partial<Record<string, Stars>>;
  saveSolve(save: For<{ solve: Solve }>): void;
  /** Gives the player's solves from all their speed sessions, oldest first. */
  solves(discipline: Discipline): Solve[];
}

/** This is who there is, and what the window shows for the one who is playing. */
export interface Household {
  readonly players: readonly Player[];
  readonly photos: readonly Photo[];
  /** This is a player's id. */
  readonly playing: string;
  readonly settings: Settings;
  readonly hasWon: boolean;
  readonly progress: CourseProgress;
  /** These are unfinished. The one last played comes first. */
  readonly games: readonly SavedGame[];
}

/** An act that returns the household is one transaction. While the database is out of reach it fails, and changes nothing. */
export interface PlayerRequests {
  /** The first start after an upgrade answers once the old history is read, and tells its `progress`. */
  household(): Household;
  switchPlayer(id: string): Household;
  /** Gives the turn to the player of that name, who is made if there is none. */
  addPlayer(name: string): Household;
  /** A name that another player has changes nothing. */
  renamePlayer(player: { id: string; name: string }): Household;
  /** `into` keeps their name, picture and settings, and all their unfinished games. */
  mergePlayers(ids: { from: string; into: string }): Household;
  /** Takes back the last merge since the start. */
  undoMerge(): Household;
  setAvatar(player: Pick<Player, 'id' | 'avatar'>): Household;
  /** Makes a stored game that of the player with this name, who is made if there is none. */
  giveGame(game: { id: string; name: string }): Household;
  /** Gives a win and the turn in the same way. The answer is undefined while that waits for the database. */
  signGame(game: {
    id: string;
    name: string;
  }): { household: Household; finish: Finish | undefined } | undefined;
  /** Tells whether the game is a ranked Daily Puzzle that the player with this name has tried already. */
  wouldBePractice(game: { id: string; name: string }): boolean;
  /** Counts the games in a player's history. */
  gameCount(id: string): number;
  /** Where each player has an unfinished game in one place, a merge ends that of `from`. */
  gamesThatMeet(ids: { from: string; into: string }): { stays: UnfinishedSummary; ends: UnfinishedSummary }[];
  /** The patch may hold the computer's settings too. */
  saveSettings(save: For<{ patch: Partial<Settings> }>): void;
  advance(save: For<{ progress: Record<string, number> }>): void;
  /** Gives a player's tries in the trainer, oldest first. */
  caseTries(player: string): CaseTry[];
  addCaseTry(save: For<{ attempt: CaseTry }>): void;
}

export interface RecordRequests {
  topScores(table: { size: SizeKey; order: Order }): Score[];
  /** Renames a row from Super15. */
  renameScore(score: { id: string; name: string }): void;
  /** Gives the sizes whose top 10 has a row, the one with the latest score first. */
  scoredSizes(): SizeKey[];
  /** Gives the sizes that have a game or a score, smallest first. */
  playedSizes(): SizeKey[];
  /** Tells why the stored games cannot be read, if that is so. Asking tries again. */
  historyFault(): DiskFault | undefined;
  timeline(games: Selection): Timeline;
  totals(games: Selection): Totals;
  /** The newest comes first. */
  historyPage(page: Selection & { offset: number; count: number }): GameSummary[];
  loadGame(id: string): GameRecord | undefined;
  /** The answer is undefined for a game that is not stored. */
  scoreOf(id: string): Score | undefined;
  recentWins(size: SizeKey): RecentWin[];
  setStudySummary(game: { id: string; summary: StudySummary }): void;
}

/** The player chooses each file to import or export in a system dialog, and its path stays in main. */
export interface BackupRequests {
  /** Gives the file's name, or undefined if the player chose none. */
  chooseExportFile(format: ExportFormat): string | undefined;
  exportFile(): Result<{ rows: number }, ExportFault>;
  chooseImportFile(): string | undefined;
  useDroppedFile(bytes: Uint8Array<ArrayBuffer>): void;
  /** Checks the chosen or dropped file, and changes nothing. */
  previewImport(encoding: Encoding | undefined): Result<ImportPreview, ImportFault>;
  /** Merges what the last preview found. */
  commitImport(taken: Taken): Result<{ added: number; household: Household }, ImportFault>;
  /** Stops the work under way, and forgets the file. */
  forgetFile(): void;
}

export interface PictureRequests {
  /** Gives the scaled-down copy of a photo. */
  loadPhoto(id: string): Uint8Array<ArrayBuffer> | undefined;
  addPhoto(photo: { jpeg: Uint8Array<ArrayBuffer>; crop: number }): Result<string, 'tooMany' | 'notSaved'>;
  cropPhoto(photo: Photo): void;
}

/** Removing only marks a thing, until the player deletes it or the mark is old. */
export interface RemovalRequests {
  /** `removal` is the mark's id. It is undefined if nothing was removed, and the last player never is. */
  remove(thing: Removable): { removal: string | undefined; household: Household };
  /** The newest comes first. */
  recentlyRemoved(): Removed[];
  restore(removal: string): Result<Household, 'albumFull'>;
  deleteRemoved(removal: string): void;
}

/** The window may ask these of main. Each request takes one argument at most. */
export interface Requests
  extends
    WindowRequests,
    GameRequests,
    PlayerRequests,
    RecordRequests,
    RemovalRequests,
    BackupRequests,
    PictureRequests {}

/** Main may tell the window these. */
export interface Events {
  command: CommandId;
  /** The window is minimised, or the computer is asleep or locked. */
  away: undefined;
  /** A second launch has this text for `--board`. */
  board: string;
  notice: StorageNotice;
  /** This share of an import's or an upgrade's current step is done, from 0 to 1. */
  progress: number;
  /** The player wants to exit, and something is not saved. */
  unsaved: Unsaved;
  /** The database is back in reach, or was restored, so the window's copy of the household may be stale. */
  reopened: undefined;
}

export type Bridge = {
  readonly [Name in keyof Requests]: (
    ...argument: Parameters<Requests[Name]>
  ) => Promise<ReturnType<Requests[Name]>>;
} & {
  /** Returns the way to stop listening. */
  on<Name extends keyof Events>(event: Name, listener: (value: Events[Name]) => void): () => void;
};

const REQUESTS: Readonly<Record<keyof Requests, true>> = {
  start: true,
  ready: true,
  applySettings: true,
  saveSettings: true,
  showMenuState: true,
  toggleFullScreen: true,
  widenWindow: true,
  showAbout: true,
  exit: true,
  exitAnyway: true,
  copyText: true,
  openMail: true,
  saveGame: true,
  finishGame: true,
  leaveGame: true,
  forfeitGame: true,
  setShortest: true,
  triedDaily: true,
  dailyWins: true,
  unaidedWins: true,
  dailyTable: true,
  albumStars: true,
  saveSolve: true,
  solves: true,
  household: true,
  switchPlayer: true,
  renamePlayer: true,
  setAvatar: true,
  addPlayer: true,
  mergePlayers: true,
  wouldBePractice: true,
  gameCount: true,
  gamesThatMeet: true,
  advance: true,
  caseTries: true,
  addCaseTry: true,
  undoMerge: true,
  giveGame: true,
  signGame: true,
  scoreOf: true,
  recentWins: true,
  setStudySummary: true,
  topScores: true,
  renameScore: true,
  remove: true,
  recentlyRemoved: true,
  restore: true,
  deleteRemoved: true,
  scoredSizes: true,
  playedSizes: true,
  historyFault: true,
  timeline: true,
  totals: true,
  historyPage: true,
  loadGame: true,
  chooseExportFile: true,
  exportFile: true,
  chooseImportFile: true,
  useDroppedFile: true,
  previewImport: true,
  commitImport: true,
  forgetFile: true,
  loadPhoto: true,
  addPhoto: true,
  cropPhoto: true,
};

/** The preload passes on only these requests and events. */
export const REQUEST_NAMES = Object.keys(REQUESTS) as (keyof Requests)[];
export const EVENT_NAMES: readonly (keyof Events)[] = [
  'command',
  'away',
  'board',
  'notice',
  'progress',
  'unsaved',
  'reopened',
];

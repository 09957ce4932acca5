import type { Encoding } from '../../records/import-report.ts';
import { count, numeral } from './count.ts';

/** A result is a game of the history, or a top-10 row with no game behind it. */
const results = (amount: number): string => count(amount, { one: '# result', other: '# results' });

export const storageNotices = {
  damaged: {
    settings: 'The settings file was damaged. Fifteen kept what it could; please check File > Settings.',
    leaderboard: 'The best scores file was damaged. Fifteen has rebuilt it from your games.',
  },
  missing: {
    settings: 'The settings file was missing. Fifteen has restored it from its backup.',
    leaderboard: 'The best scores file was missing. Fifteen has restored it from its backup.',
  },
  setAside: (copy: string): string => `The old file is set aside as ${copy}.`,
  games: {
    damaged: 'The file of your games was damaged.',
    missing: 'The file of your games was missing.',
    behind: 'The file of your games had gone back to an older state.',
  },
  gamesRestored: (date: string): string =>
    `Fifteen has started from its copy of ${date}, and added all else that it could read. What was played or changed after that may be missing, but the top 10 is kept.`,
  gamesWhole: 'Fifteen has mended it, and no result is missing.',
  gamesFromOldHistory:
    'There is no sound copy. Fifteen has kept the top 10, the history of its first version and all else that it could read. The rest may be missing; a backup can bring it back.',
  gamesLost:
    'There is no sound copy. Fifteen has kept the top 10 and all else that it could read. The rest may be missing; a backup can bring it back.',
  scoresRestored: (amount: number): string =>
    `Top-10 scores that were not saved in full: ${numeral(amount)}. They are kept without their replays. Other games from that time may be missing.`,
  notCopying: (cause: string): string =>
    `Your results are saved, but Fifteen cannot renew their spare copy. ${cause}`,
  linesSkipped: (amount: number): string =>
    `Damaged lines in the old history file: ${numeral(amount)}. Fifteen has taken over all the rest, and left that file as it is.`,
  newerVersion:
    'Your data is from a newer version of Fifteen and is left untouched. You can play, but nothing is saved until you update Fifteen.',
  notSaving: (cause: string): string =>
    `Results are not being saved. ${cause} You can play on while Fifteen keeps trying.`,
  outOfReach: (cause: string): string =>
    `Your players and games are out of reach, and results are not being saved. ${cause} Everything comes back when the file does. Meanwhile you can play a new game.`,
  causes: {
    'disk-full': (): string => 'The disk is full. Free some space.',
    'read-only': (code: string): string =>
      `Fifteen has no permission for its data (${code}). Allow it to read and write its folder.`,
    busy: (code: string): string => `Another program has the file open (${code}). Close that program.`,
    'unfit-folder': (folder: string): string =>
      `The folder ${folder} is on a drive that cannot hold your games, such as a network drive. It must be on this computer’s own disk.`,
    other: (code: string): string => `The disk reports an error (${code}).`,
  },
  cannotStart: 'Fifteen cannot start',
  badFolder: (folder: string, cause: string): string =>
    `It keeps your scores in ${folder}, and cannot write there.\n\n${cause}`,
  waiting: 'Waiting for your games',
  goesOn: 'Fifteen goes on by itself as soon as it can open them.',
  exit: 'Exit',
  upgrading: 'Bringing your games over…',
  savingAgain: 'Saving works again, and has caught up.',
};

export const unsaved = {
  title: (amount: number): string =>
    count(amount, { one: '# result is not saved', other: '# results are not saved' }),
  otherTitle: 'Your latest changes are not saved',
  body: 'The disk has refused to store it all. If you exit now, what is not saved is lost.',
  backupKeeps: 'A backup on another disk keeps everything.',
  exitAnyway: 'Exit anyway',
};

export const exporting = {
  title: 'Export',
  backup: 'Complete backup',
  backupMeans:
    'Every player with their games, scores, progress and settings, and your photos. Fifteen can import it again.',
  csv: 'Table for a spreadsheet (CSV)',
  csvMeans: 'One row for each game, to open in Excel. It cannot be imported.',
  confirm: 'Save as…',
  backupFiles: 'Fifteen backup',
  csvFiles: 'CSV table',
  writing: 'Exporting…',
  done: (amount: number, file: string): string => `Exported ${results(amount)} to ${file}.`,
  failed: 'Nothing was exported',
  diskFull: 'The disk is full. Free some space, or choose another disk.',
  readOnly:
    'Fifteen may not write there. Choose another folder, or close the program that has the file open.',
  diskError: (code: string): string =>
    `The disk reports an error (${code}). Try again, or choose another folder.`,
  recovered:
    'The file of your games was damaged, and Fifteen has just mended it. Read its notice before you replace an older backup.',
  storedFile: 'That is one of Fifteen’s own data files. Choose another name or folder.',
};

const encodings: Record<Encoding, string> = {
  ibm866: 'DOS (code page 866)',
  'windows-1251': 'Windows (1251)',
  'windows-1252': 'Windows (1252, Western)',
  'utf-8': 'Unicode (UTF-8)',
};

export const importing = {
  title: 'Import',
  knownFiles: 'Fifteen backup or Super15 top 10',
  allFiles: 'All files',
  checking: 'Checking the file…',
  merging: 'Importing…',
  stop: 'Stop',
  confirm: 'Import',
  backup: (file: string): string => `${file} is a Fifteen backup.`,
  datedBackup: (file: string, date: string): string => `${file} is a Fifteen backup from ${date}.`,
  super15: (file: string): string =>
    `${file} is a top 10 from Super15. Its rows join the 4×4 scores, with no time or replay.`,
  fresh: 'New results',
  known: 'Already here',
  nothingNew: 'This file has no new results.',
  onlyAdds: 'Your own results stay as they are.',
  rejected: (amount: number, line: number): string =>
    count(amount, {
      one: `Line ${line} is damaged or is not a legal game, and will be left out.`,
      other: `# lines are damaged or are not legal games, and will be left out. The first is line ${line}.`,
    }),
  missing: (amount: number): string =>
    count(amount, {
      one: 'The file is incomplete: # result is missing from it.',
      other: 'The file is incomplete: # results are missing from it.',
    }),
  damagedParts: (amount: number): string =>
    `Damaged solves, photos, settings or other parts that will be left out: ${numeral(amount)}.`,
  joins: (name: string): string => `Joins ${name} on this computer`,
  keepApart: 'If these are two people, untick this to keep them apart.',
  thisComputer: 'This computer',
  takeComputer: 'Use its language, theme and sound',
  takeTurn: (name: string): string => `Give the turn to ${name}`,
  bringBack: 'Bring back what was removed here',
  removedKinds: {
    score: (amount: number): string => count(amount, { one: '# score', other: '# scores' }),
    solve: (amount: number): string => count(amount, { one: '# speed solve', other: '# speed solves' }),
    photo: (amount: number): string => count(amount, { one: '# photo', other: '# photos' }),
    player: (amount: number): string => count(amount, { one: '# player', other: '# players' }),
  },
  takeSettings: 'Use its settings',
  replacesSettings: 'They replace the settings here.',
  takeGame: (game: string): string => `Go on with its unfinished game (${game})`,
  endsOtherOffer: (game: string): string =>
    `Another game of this backup (${game}) needs the same place. If you take both, that one will end unfinished.`,
  endsCurrentGame: (game: string): string => `The game under way here (${game}) will end unfinished.`,
  rows: 'Rows in the file',
  name: 'Name',
  moves: 'Moves',
  encoding: 'If the names look wrong, try another encoding',
  encodings,
  done: (amount: number): string => `Imported ${results(amount)}.`,
  doneWithoutResults: 'The import is done.',
  stopped: 'The import was stopped. Nothing was imported.',
  household: (players: number, photos: number): string => `New players: ${players}. New photos: ${photos}.`,
};

export const importFaults = {
  refused: 'This file cannot be imported',
  unfinished: 'The import did not finish',
  unchanged: 'Nothing has changed. Fifteen imports its own backups, and res.txt from Super15.',
  unreadable: (code: string): string =>
    `The file cannot be read (${code}). Check that it is still there and that you may open it.`,
  tooLarge: (size: string, limit: string): string =>
    `The file is too large: it has ${size} KB, and the limit for its kind is ${limit} KB.`,
  empty: 'The file is empty.',
  notText: (line: number): string => `Line ${line} is not text. This may be a picture or an archive.`,
  notABackup: (line: number): string => `Line ${line} is not how a Fifteen backup begins.`,
  csvExport: (line: number): string =>
    `Line ${line} is the heading of a CSV table, which has no moves to check. Export a complete backup instead.`,
  newerVersion: (version: number): string =>
    `The backup is from a newer Fifteen (format ${version}). Update Fifteen to import it.`,
  notUnicode: (line: number): string =>
    `The name on line ${line} is spoilt, as the backup was saved again in another encoding. Use the original file.`,
  badName: (line: number, found: string, limit: number): string =>
    `Line ${line} should be a name of 1 to ${limit} characters, but it is “${found}”.`,
  badMoves: (line: number, found: string): string =>
    `Line ${line} should be a number of moves, but it is “${found}”.`,
  missingMoves: (line: number, found: string): string =>
    `The file ends at line ${line}, with no number of moves after “${found}”.`,
  tooManyRows: (line: number, limit: number): string =>
    `Line ${line} begins one row too many: a Super15 file has at most ${limit}.`,
  picture: 'This is a picture. To put it on the tiles, drop it on the window.',
  notSaved: 'Nothing was imported.',
};

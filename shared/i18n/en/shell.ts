import type { CommandId } from '../../commands.ts';

export const commands: Record<CommandId, string> = {
  newGame: 'New Game',
  restart: 'Restart',
  daily: 'Daily Puzzle',
  openBoard: 'Open Board…',
  bestScores: 'Best Scores',
  progress: 'Progress',
  import: 'Import…',
  export: 'Export…',
  settings: 'Settings…',
  exit: 'Exit',
  puzzle: '15-Puzzle',
  ticTacToe: 'Tic-Tac-Toe',
  undo: 'Undo',
  redo: 'Redo',
  pause: 'Pause',
  hint: 'Hint',
  solve: 'Solve',
  copyBoard: 'Copy Board',
  share: 'Share…',
  howToPlay: 'How to Play',
  learn: 'Learn to Solve',
  about: 'About',
  readRow: 'Read the next row',
  readBoard: 'Read the whole board',
  showPicture: 'Show the picture',
  sound: 'Sound',
  fullScreen: 'Full Screen',
  zoomIn: 'Larger text',
  zoomOut: 'Smaller text',
  zoomReset: 'Normal text size',
  newPuzzle: 'New Puzzle…',
  players: 'Players…',
  recentlyRemoved: 'Recently Removed',
  album: 'Album',
  lesson: 'Guide me through my game',
  speed: 'Speed Session',
};

/** `&` marks the letter that opens a menu with Alt. Electron matches only A to Z. */
export const menus = { file: '&File', game: '&Game', help: '&Help' };

export const shell = {
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  ok: 'OK',
  dismiss: 'Dismiss',
  notices: 'Notices',
  failed: (cause: string): string => `That did not work: ${cause}. Your game is safe; please try again.`,
  keepsCrashing: 'The window keeps crashing. Your game and scores are saved. Please start Fifteen again.',
};

export const about = {
  title: 'About Fifteen',
  version: (version: string): string => `Version ${version}`,
  purpose: 'The 15-puzzle: slide the tiles into order against the clock, with a coach that works offline.',
  authors: 'Made by the Fifteen team. Free under the MIT licence.',
};

export const textMenu = { cut: 'Cut', copy: 'Copy', paste: 'Paste', selectAll: 'Select All' };

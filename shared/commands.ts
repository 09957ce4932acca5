export interface Command {
  /** In Electron's accelerator spelling. The menu shows the first. */
  readonly keys?: readonly string[];
  /** `puzzle`: not during tic-tac-toe. `board`: only while an unfinished board is in view. */
  readonly needs?: 'puzzle' | 'board';
  /** One of a set of choices. */
  readonly radio?: true;
  /** On or off. */
  readonly check?: true;
  /** A held key runs it again. */
  readonly repeats?: true;
}

const TABLE = {
  newGame: { keys: ['F2', 'Ctrl+N'] },
  newPuzzle: { needs: 'puzzle' },
  restart: { keys: ['Ctrl+R'], needs: 'puzzle' },
  daily: { needs: 'puzzle' },
  openBoard: { keys: ['Ctrl+O'], needs: 'puzzle' },
  bestScores: { needs: 'puzzle' },
  progress: { needs: 'puzzle' },
  players: { needs: 'puzzle' },
  recentlyRemoved: { needs: 'puzzle' },
  import: { needs: 'puzzle' },
  export: { needs: 'puzzle' },
  settings: { keys: ['Ctrl+,'] },
  exit: {},
  puzzle: { radio: true },
  ticTacToe: { radio: true },
  album: { needs: 'puzzle' },
  speed: { needs: 'puzzle', check: true },
  undo: { keys: ['Ctrl+Z'], needs: 'board', repeats: true },
  redo: { keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], needs: 'board', repeats: true },
  pause: { keys: ['Esc'], needs: 'puzzle' },
  hint: { keys: ['H'], needs: 'board' },
  solve: { keys: ['End'], needs: 'board' },
  copyBoard: { keys: ['Ctrl+C'], needs: 'puzzle' },
  share: { needs: 'puzzle' },
  howToPlay: { keys: ['F1'] },
  learn: {},
  lesson: {},
  about: {},
  readRow: { keys: ['R'], needs: 'board' },
  readBoard: { keys: ['B'], needs: 'board' },
  showPicture: { keys: ['Ctrl+P'], needs: 'board' },
  sound: { keys: ['Ctrl+M'], check: true },
  fullScreen: { keys: ['F11'] },
  zoomIn: { keys: ['Ctrl+Plus'] },
  zoomOut: { keys: ['Ctrl+-'] },
  zoomReset: { keys: ['Ctrl+0'] },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Feeds the menu bar, the shortcuts and How to Play, so that they cannot disagree. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export interface Menu {
  readonly title: 'file' | 'game' | 'help';
  /** `-` is a separator. */
  readonly items: readonly (CommandId | '-')[];
}

// oxfmt-ignore
export const MENU_BAR: readonly Menu[] = [
  { title: 'file', items: [
    'newGame', 'newPuzzle', 'restart', 'openBoard', '-',
    'bestScores', 'progress', 'players', '-',
    'import', 'export', 'recentlyRemoved', '-',
    'settings', 'exit',
  ] },
  { title: 'game', items: [
    'puzzle', 'ticTacToe', '-',
    'daily', 'album', 'speed', '-',
    'undo', 'redo', 'pause', '-',
    'hint', 'solve', '-',
    'copyBoard', 'share', '-',
    'sound', 'fullScreen',
  ] },
  { title: 'help', items: ['howToPlay', 'learn', '-', 'about'] },
];

export interface MenuState {
  readonly disabled: readonly CommandId[];
  readonly checked: readonly CommandId[];
}

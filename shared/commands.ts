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
  statistics: { needs: 'puzzle' },
  players: { needs: 'puzzle' },
  recentlyRemoved: { needs: 'puzzle' },
  import: { needs: 'puzzle' },
  export: { needs: 'puzzle' },
  settings: { keys: ['Ctrl+,'] },
  exit: {},
  puzzle: { radio: true },
  ticTacToe: { radio: true },
  size3: { needs: 'puzzle', radio: true },
  size4: { needs: 'puzzle', radio: true },
  size5: { needs: 'puzzle', radio: true },
  sizeCustom: { needs: 'puzzle', radio: true },
  easy: { needs: 'puzzle', radio: true },
  medium: { needs: 'puzzle', radio: true },
  random: { needs: 'puzzle', radio: true },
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
  controls: {},
  about: {},
  readRow: { keys: ['R'], needs: 'board' },
  readBoard: { keys: ['B'], needs: 'board' },
  zoomIn: { keys: ['Ctrl+Plus'] },
  zoomOut: { keys: ['Ctrl+-'] },
  zoomReset: { keys: ['Ctrl+0'] },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Feeds the menu bar, the shortcuts and the Controls page, so that they cannot disagree. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export interface Menu {
  readonly title: 'file' | 'game' | 'help' | 'size' | 'difficulty';
  /** `-` is a separator. */
  readonly items: readonly (CommandId | Menu | '-')[];
}

// prettier-ignore
export const MENU_BAR: readonly Menu[] = [
  { title: 'file', items: [
    'newGame', 'newPuzzle', 'restart', 'daily', 'openBoard', '-',
    'bestScores', 'statistics', 'players', '-',
    'import', 'export', 'recentlyRemoved', '-',
    'settings', 'exit',
  ] },
  { title: 'game', items: [
    'puzzle', 'ticTacToe', '-',
    { title: 'size', items: ['size3', 'size4', 'size5', 'sizeCustom'] },
    { title: 'difficulty', items: ['easy', 'medium', 'random'] }, '-',
    'album', 'speed', '-',
    'undo', 'redo', 'pause', '-',
    'hint', 'solve', '-',
    'copyBoard', 'share',
  ] },
  { title: 'help', items: ['howToPlay', 'learn', 'controls', '-', 'about'] },
];

export interface MenuState {
  readonly disabled: readonly CommandId[];
  readonly checked: readonly CommandId[];
}

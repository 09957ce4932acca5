import { numeral } from './count.ts';

export const howToPlay = {
  goalTitle: 'Put the tiles in order',
  goal: 'Slide the tiles until the numbers run from 1, row by row, with the gap last.',
  slideTitle: 'Slide into the gap',
  slide:
    'Click or drag a tile beside the gap. Click one further along the line to push them all. Each tile that slides is one move.',
  rankedTitle: 'Reach the top 10',
  ranked:
    'The clock starts at your first move. Your first try at a full shuffle is ranked, by fewest moves and by time. A hint or a restart makes it practice.',
  learnTitle: 'Never solved one?',
  learnBody: 'A short course takes you from one tile to a whole board. Your game waits meanwhile.',
};

export const controls = {
  sliding: 'Sliding',
  keysCaption: 'A key names the way the tile moves: Left slides the tile on the right of the gap.',
  invertedCaption: 'The keys are inverted in Settings: a key names the way the gap moves.',
  shortcuts: 'Shortcuts',
  makesPractice: 'makes the game practice',
  paste: 'Paste a board or a challenge',
  suspendHover: 'Hold to suspend hover control',
  screenReader: 'With a screen reader',
  findTile: 'Find a tile: type its number, or 0 for the gap',
  or: 'or',
  /** Keys whose caps differ by language. */
  keyNames: { Ctrl: 'Ctrl', Shift: 'Shift', Home: 'Home', End: 'End', Esc: 'Esc', Plus: '+' },
};

export const settings = {
  title: 'Settings',
  general: 'General',
  language: 'Language',
  theme: 'Theme',
  system: 'As the system',
  light: 'Light',
  dark: 'Dark',
  zoom: 'Text size',
  mute: 'Turn sound off',
  unmute: 'Turn sound on',
  speed: 'Speed play',
  hoverControl: 'Hover control',
  hoverControlNote: 'The gap follows the pointer. Hold Ctrl to suspend it.',
  animation: 'Animation',
  normal: 'Normal',
  fast: 'Fast',
  none: 'None',
  invertArrows: 'Inverted arrow keys',
  invertArrowsNote: 'The keys move the gap instead of the tile.',
  colours: 'Colours',
  colourings: { none: 'None', rows: 'Rows', fringe: 'Fringe', grids: 'Grids' },
  colouringNotes: {
    none: 'Tiles show when they are home.',
    rows: 'Each tile has the colour of the row where it belongs.',
    fringe: 'Each row and column that you solve together shares a colour.',
    grids: 'From 6×6: first the two halves to sort, then the fringes of each.',
  },
  tileSet: 'Number tiles',
  tileSets: { ivory: 'Ivory', flat: 'Flat', wood: 'Wood' },
  hundredths: 'Timer in hundredths',
  hints: 'Hints',
  hintKinds: {
    steps: 'Step by step',
    shortest: 'Shortest',
  },
};

/** The line under the board. */
export const offers = {
  pictures: 'Pictures',
  dismiss: 'Not now',
  buttons: (labels: string): string => `Buttons: ${labels}.`,
  stuck: 'Stuck?',
  farTile: (tile: number): string => `[${tile}] will not come home?`,
  corner: (tile: number): string => `[${tile}] will not go in?`,
  cornerPair: (first: number, second: number): string => `[${first}] and [${second}] will not go in?`,
  lastRows: 'Stuck in the last two rows?',
  makesPractice: 'With help, this game is practice.',
  showTrick: 'Show the trick',
  streakDay: (day: number): string => `Day ${numeral(day)} of your streak`,
  todaysPuzzle: 'Today’s puzzle',
  nextChapter: (chapter: string): string => `Next: ${chapter}`,
  goOn: 'Continue',
};

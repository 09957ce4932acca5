import type { Catalogue } from '../../../shared/i18n/catalogue.ts';
import type { Sight } from './witness.ts';

const ON_TOP = '.screen:not([hidden])';

export const ROW_MENU = '.row-menu:popover-open';
export const SOLVING = `${ON_TOP} .coach-work`;

const BY_SELECTOR: Readonly<Record<string, string>> = {
  puzzle: `play-screen${ON_TOP}`,
  Home: `${ON_TOP} home-screen`,
  name: 'dialog .signing',
  win: `${ON_TOP} result-card .result`,
  hint: '[data-hint]',
  'solver at work': SOLVING,
  lesson: `${ON_TOP} .lesson`,
  picture: `${ON_TOP} .goal-picture`,
  ghost: `${ON_TOP} ghost-board`,
  'race result': `${ON_TOP} .race-results`,
  'tic-tac-toe': `${ON_TOP} match-view`,
  'tic-tac-toe result': 'dialog .ttt-result',
  'New Puzzle': 'dialog .new-puzzle',
  'row menu': ROW_MENU,
  'Best Scores': `${ON_TOP} scores-page`,
  Statistics: `${ON_TOP} statistics-page`,
  Insights: `${ON_TOP} insights-page`,
  album: `${ON_TOP} album-page`,
  calendar: `${ON_TOP} calendar-page`,
  Players: `${ON_TOP} players-page`,
  solution: `${ON_TOP} solution-page`,
  'speed event': 'dialog #speed-event',
  crop: 'dialog .crop-frame',
  course: `${ON_TOP} course-page`,
  drill: `${ON_TOP} drill-screen`,
  'speed session': `${ON_TOP} speed-panel`,
  Sessions: `${ON_TOP} sessions-page`,
  Replay: `${ON_TOP} replay-page`,
  Review: `${ON_TOP} review-page`,
  comparison: `${ON_TOP} comparison-page`,
  'backup progress': 'dialog progress',
  'backup failure': 'dialog .backup-failure',
};

const BY_TITLE: Readonly<Record<string, (text: Catalogue) => string>> = {
  Settings: ({ settings }) => settings.title,
  'How to Play': ({ commands }) => commands.howToPlay,
  Controls: ({ commands }) => commands.controls,
  'leave game': ({ leave }) => leave.title,
  'custom size': ({ customSize }) => customSize.title,
  'Open Board': ({ openBoard }) => openBoard.title,
  Share: ({ sharing }) => sharing.title,
  'rename score': ({ bestScores }) => bestScores.renameTitle,
  'rename player': ({ players }) => players.renameTitle,
  'add player': ({ players }) => players.addTitle,
  'remove score': ({ bestScores }) => bestScores.removeTitle,
  'clear scores': ({ bestScores }) => bestScores.clearTitle('\0'),
  Export: ({ exporting }) => exporting.title,
  'import preview': ({ importing }) => importing.title,
};

export const PLACES = [...Object.keys(BY_SELECTOR), ...Object.keys(BY_TITLE)];
export const PLACE_SELECTORS = Object.values(BY_SELECTOR);

/** Whether `shown` is this message, in which a NUL stands for a parameter. */
export function isMessage(shown: string, message: string): boolean {
  const [start, end] = message.split('\0');
  return end === undefined ? shown === message : shown.startsWith(start) && shown.endsWith(end);
}

/** The screens, dialogs and states that are in view. */
export function placesIn({ matches, dialogs, page }: Sight, text: Catalogue): string[] {
  const titles = [...dialogs, page ?? ''];
  return PLACES.filter((place) =>
    place in BY_SELECTOR
      ? matches.includes(BY_SELECTOR[place])
      : titles.some((title) => isMessage(title, BY_TITLE[place](text))),
  );
}

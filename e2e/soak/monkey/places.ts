import { TRAINER_DRILLS } from '../../../shared/coach/course/index.ts';
import type { Catalogue } from '../../../shared/i18n/catalogue.ts';
import type { Sight } from './witness.ts';

export const ON_TOP = '.screen:not([hidden])';

export const ROW_MENU = '.row-menu:popover-open';
export const UNDO = '.notice button:not(.icon-only)';
export const SOLVING = `${ON_TOP} .coach-work`;

const BY_SELECTOR: Readonly<Record<string, string>> = {
  puzzle: `play-screen${ON_TOP}`,
  Home: `${ON_TOP} home-screen`,
  name: 'dialog .signing',
  win: `${ON_TOP} result-card .result`,
  hint: '[data-hint]',
  'coach at work': SOLVING,
  lesson: `${ON_TOP} .lesson`,
  picture: `${ON_TOP} .goal-picture`,
  'large picture': `${ON_TOP} large-goal`,
  'photo game': 'dialog .photo-game',
  ...Object.fromEntries(
    ['first', 'stuck', 'daily', 'course'].map((name) => [
      `offer: ${name}`,
      `${ON_TOP} [data-offer="${name}"]`,
    ]),
  ),
  'Undo notice': UNDO,
  ghost: `${ON_TOP} ghost-board`,
  'race result': `${ON_TOP} .race-results`,
  'tic-tac-toe': `${ON_TOP} match-view`,
  'tic-tac-toe result': 'dialog .ttt-result',
  'New Puzzle': 'dialog .new-puzzle',
  'row menu': ROW_MENU,
  'Best Scores': `${ON_TOP} scores-page`,
  Progress: `${ON_TOP} progress-page`,
  advice: `${ON_TOP} coach-advice .advice`,
  album: `${ON_TOP} album-page`,
  calendar: `${ON_TOP} calendar-page`,
  Players: `${ON_TOP} players-page`,
  solution: `${ON_TOP} solution-page`,
  'speed options': 'dialog .session-options',
  'Grids on a 6×6': `${ON_TOP}:has(speed-panel) [data-tile="35"] [data-shade]`,
  'scramble or solution': 'dialog .open-board .picture-options',
  crop: 'dialog .crop-frame',
  course: `${ON_TOP} course-page`,
  "trainer's page": `${ON_TOP} course-page[trainer-only]`,
  drill: `${ON_TOP} drill-screen`,
  'ladder bars': `${ON_TOP} .ladder`,
  'drill hint': 'drill-screen [data-hint]',
  'drill result': 'drill-screen .result',
  'speed session': `${ON_TOP} speed-panel`,
  Target: `${ON_TOP} [data-testid="target"]`,
  sessions: `${ON_TOP} session-list`,
  Solves: `${ON_TOP} session-solves`,
  Replay: `${ON_TOP} replay-page`,
  Review: `${ON_TOP} review-page`,
  details: `${ON_TOP} game-details`,
  comparison: `${ON_TOP} comparison-page`,
  'backup progress': 'dialog progress',
  'backup failure': 'dialog .backup-failure',
};

const BY_TITLE: Readonly<Record<string, (text: Catalogue) => string>> = {
  Settings: ({ settings }) => settings.title,
  'How to Play': ({ commands }) => commands.howToPlay,
  'leave game': ({ leave }) => leave.title,
  'make practice': ({ unfinished }) => unfinished.sameBoardTitle,
  'Open Board': ({ openBoard }) => openBoard.title,
  Share: ({ sharing }) => sharing.title,
  'rename score': ({ bestScores }) => bestScores.renameTitle,
  'rename player': ({ players }) => players.renameTitle,
  'add player': ({ players }) => players.addTitle,
  'Recently removed': ({ removals }) => removals.title,
  Export: ({ exporting }) => exporting.title,
  'import preview': ({ importing }) => importing.title,
};

/** A label matches whatever numbers it holds. */
const BY_LABEL: Readonly<Record<string, (text: Catalogue) => string>> = {
  ...Object.fromEntries(
    TRAINER_DRILLS.map((name) => [`Trainer: ${name}`, ({ course }: Catalogue) => course.names[name]]),
  ),
  'finished case': ({ course }) => course.done,
  'missed case': ({ trainer }) => trainer.shorterWay,
  practice: ({ practice }) => practice.title,
  'Review this solve': ({ openBoard }) => openBoard.reviewSolve,
};

export const PLACES = [BY_SELECTOR, BY_TITLE, BY_LABEL].flatMap(Object.keys);
export const PLACE_SELECTORS = Object.values(BY_SELECTOR);

/** Whether `shown` is this message, in which a NUL stands for a parameter. */
export function isMessage(shown: string, message: string): boolean {
  const [start, end] = message.split('\0');
  return end === undefined ? shown === message : shown.startsWith(start) && shown.endsWith(end);
}

const withoutNumbers = (label: string): string => label.replaceAll(/\d+/g, '#');

/** The screens, dialogs and states that are in view. */
export function placesIn({ matches, dialogs, page, labels }: Sight, text: Catalogue): string[] {
  const titles = [...dialogs, page ?? ''];
  return PLACES.filter((place) => {
    if (place in BY_SELECTOR) return matches.includes(BY_SELECTOR[place]);
    if (place in BY_TITLE) return titles.some((title) => isMessage(title, BY_TITLE[place](text)));
    return labels.map(withoutNumbers).includes(withoutNumbers(BY_LABEL[place](text)));
  });
}

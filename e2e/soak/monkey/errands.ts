// Ways to the screens that random input would seldom reach. An errand gives up where the app leads elsewhere.
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { TRAINER_DRILLS, type TrainerDrill } from '../../../shared/coach/course/index.ts';
import { Training } from '../../../shared/coach/trainer/index.ts';
import { SOLVES_FOR_TARGET } from '../../../shared/coach/progress/index.ts';
import { loadCatalogue } from '../../../shared/i18n/catalogue.ts';
import type { Language } from '../../../shared/i18n/languages.ts';
import { type Board, type Direction, OPPOSITE } from '../../../shared/puzzle/board.ts';
import { formatBoard, formatMoves } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { finish } from '../../../shared/solver/search.ts';
import { sloppySolution } from '../../support/past-games.ts';
import { dropFile, samplePath } from '../../support/pictures.ts';
import { humanSolution, pressAtOnce } from '../../support/play.ts';
import { sendBoard } from '../../support/window.ts';
import { returnToPlay } from './audits.ts';
import { arrowsAreInverted } from './checks.ts';
import { type Action, type Monkey, pick } from './context.ts';
import { press } from './keys.ts';
import { choose, chooseSmallPuzzle } from './menu.ts';
import { ON_TOP, ROW_MENU, UNDO } from './places.ts';
import { clickOn } from './pointer.ts';

const PATIENCE_MS = 4000;
const NAME_QUESTION_MS = 1000;
/** Progress asks for five games, and the first win may be of another size. */
const MOST_WINS = 7;
const MOVES_TO_BE_STUCK = 44;
const FORMS = ['link', 'solution', 'bare moves'] as const;

export const ERRANDS = [
  ...FORMS.map((form) => `Review this solve: ${form}`),
  'Practise of a pasted solve',
  'Space in the trainer',
  'Practise from Progress',
  'Undo of a removal',
  'Restore',
];

/** Waits for an element, and checks the app meanwhile. */
async function arrives(monkey: Monkey, selector: string): Promise<boolean> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await monkey.page.locator(selector).first().isVisible())) {
    if (performance.now() > deadline) return false;
    await Promise.all([monkey.look(), sleep(50)]);
  }
  await monkey.look();
  return true;
}

/** Clicks each in turn, once it is there. */
async function follow(monkey: Monkey, ...selectors: string[]): Promise<boolean> {
  for (const selector of selectors) {
    if (!(await arrives(monkey, selector))) return false;
    await clickOn(monkey, selector);
  }
  return true;
}

async function rush(monkey: Monkey, moves: readonly Direction[]): Promise<void> {
  const inverted = await arrowsAreInverted(monkey);
  monkey.note(`play ${moves.length} moves`);
  await pressAtOnce(monkey.page, inverted ? moves.map((move) => OPPOSITE[move]) : moves);
}

async function winAnyGame(monkey: Monkey): Promise<void> {
  await returnToPlay(monkey);
  await rush(monkey, humanSolution((await monkey.look()).board));
  await returnToPlay(monkey);
}

async function openCourse(monkey: Monkey, card: string): Promise<boolean> {
  await returnToPlay(monkey);
  await choose(monkey, 'learn');
  return (await follow(monkey, `course-page ${card}`)) && arrives(monkey, 'drill-screen .ladder');
}

const trainings = new Map<TrainerDrill, Training>();

function shortestWay(name: TrainerDrill, board: Board): readonly Direction[] {
  if (!trainings.has(name)) trainings.set(name, finish(Training.prepare(name)));
  return trainings.get(name)!.way(board);
}

/** Plays the drill on screen from its start: by a shortest way in the trainer, and at times with a detour. */
export async function finishDrill(monkey: Monkey): Promise<void> {
  await choose(monkey, 'restart');
  const { board, moves, labels, language, isDrill, dialogs } = await monkey.look();
  if (!isDrill || moves > 0 || dialogs.length > 0) return;
  const { names } = (await loadCatalogue(language as Language)).course;
  const name = TRAINER_DRILLS.find((each) => labels.includes(names[each]));
  const way = name ? shortestWay(name, board) : humanSolution(board);
  const detour = way.length > 1 && monkey.random(2) ? [way[0], OPPOSITE[way[0]]] : [];
  await rush(monkey, [...detour, ...way]);
}

export const chapter: Action = async (monkey) => {
  if (!(await openCourse(monkey, 'ol .card'))) return;
  await clickOn(monkey, '.ladder button');
  await choose(monkey, 'hint');
};

/** Takes the five drills in turn, and goes past the examples to a case. */
export const trainer: Action = async (monkey) => {
  const turn = monkey.coverage.count('actions', 'trainer') % TRAINER_DRILLS.length;
  if (!(await openCourse(monkey, `ul li:nth-child(${turn + 1}) .card`))) return;
  await clickOn(monkey, '.ladder button:last-child');
  await finishDrill(monkey);
  await monkey.look();
  await press(monkey, 'Space');
  monkey.coverage.add('errands', 'Space in the trainer');
};

/** Wins games until Progress has advice, and takes it. */
export const practise: Action = async (monkey) => {
  const advice = `${ON_TOP} progress-page :is(.advice, target-card) .primary`;
  for (let wins = 0; wins < MOST_WINS; wins++) {
    await winAnyGame(monkey);
    await chooseSmallPuzzle(monkey);
    if (monkey.coverage.count('errands', 'Practise from Progress') > 0) break;
  }
  await returnToPlay(monkey);
  await choose(monkey, 'progress');
  const isTaken = await follow(monkey, advice);
  if (isTaken && (await arrives(monkey, 'drill-screen')))
    monkey.coverage.add('errands', 'Practise from Progress');
};

/** Takes the three forms of a solve in turn, and goes on to the review's fixes. */
export const reviewSolve: Action = async (monkey) => {
  const { random, coverage, page } = monkey;
  const form = FORMS[coverage.count('actions', 'reviewSolve') % FORMS.length];
  const board = deal(
    pick(
      random,
      [3, 4].map((side) => ({ width: side, height: side })),
    ),
    random,
  );
  const moves = sloppySolution(board, random, 15);
  const replay = [moves.join(''), 0, formatBoard(board), moves.map((_, index) => 200 * index)];
  const packed = encodeURIComponent(deflateSync(JSON.stringify(replay)).toString('base64'));
  const text = {
    link: `https://slidysim.github.io/replay?r=${packed}`,
    solution: `${formatBoard(board)}\n${formatMoves(moves)}`,
    'bare moves': formatMoves(moves),
  }[form];

  await returnToPlay(monkey);
  await choose(monkey, 'openBoard');
  if (!(await arrives(monkey, 'dialog textarea'))) return;
  monkey.note(`type ${JSON.stringify(text)}`);
  await page.locator('dialog textarea').fill(text);
  const { openBoard } = await loadCatalogue((await monkey.look()).language as Language);
  const review = `dialog button:text-is("${openBoard.reviewSolve}")`;
  if (!(await arrives(monkey, review))) return;
  monkey.note('click Review this solve');
  await page.locator(review).click();
  if (!(await arrives(monkey, 'review-page .verdict'))) return;
  coverage.add('errands', `Review this solve: ${form}`);
  if ((await follow(monkey, 'review-page .primary')) && (await arrives(monkey, 'drill-screen')))
    coverage.add('errands', 'Practise of a pasted solve');
  if (random(2)) return;
  await press(monkey, 'Escape');
  if (await follow(monkey, `${ON_TOP} review-page button.card`)) await arrives(monkey, 'game-details');
};

/** Opens the chip's options of a speed session, which it starts if need be. */
async function openSessionOptions(monkey: Monkey): Promise<boolean> {
  await winAnyGame(monkey);
  // The question for a name comes a moment after the win, and would block the menu.
  await sleep(NAME_QUESTION_MS);
  await returnToPlay(monkey);
  if (!(await monkey.page.locator('speed-panel').isVisible())) await choose(monkey, 'speed');
  return (
    (await arrives(monkey, 'speed-panel')) &&
    (await follow(monkey, `${ON_TOP} .chips .chip:last-of-type`)) &&
    arrives(monkey, 'dialog .session-options')
  );
}

async function startSingles(monkey: Monkey, size: string): Promise<boolean> {
  if (!(await openSessionOptions(monkey))) return false;
  const { speed, settings } = await loadCatalogue((await monkey.look()).language as Language);
  const choices = { speedEvent: speed.events.single, size, colours: settings.colourings.grids };
  monkey.note(`choose single solves of ${size} with Grids`);
  for (const [key, label] of Object.entries(choices))
    await monkey.page.locator(`dialog #setting-${key}`).selectOption({ label });
  await clickOn(monkey, 'dialog .primary');
  return true;
}

/** Plays a 6×6 in the colours of Grids, and looks at the session's solves. */
export const gridsSession: Action = async (monkey) => {
  if (!(await startSingles(monkey, '6×6'))) return;
  if (!(await arrives(monkey, '.play-area [data-tile="35"] [data-shade]'))) return;
  await winAnyGame(monkey);
  await choose(monkey, 'progress');
  const isListed = await follow(
    monkey,
    `${ON_TOP} .fold:last-child h2 button`,
    'session-list [aria-expanded]',
  );
  if (isListed) await arrives(monkey, 'session-solves');
};

/** Solves enough 4×4 boards for a Target, and opens the trainer's page or presses a button of the card. */
export const target: Action = async (monkey) => {
  if (!(await startSingles(monkey, '4×4'))) return;
  for (let solves = 0; solves < SOLVES_FOR_TARGET; solves++) await winAnyGame(monkey);
  const isTrainersTurn = monkey.coverage.count('actions', 'target') % 2 === 1;
  if (isTrainersTurn) await follow(monkey, `${ON_TOP} .speed-foot button:first-of-type`);
  else await follow(monkey, `${ON_TOP} target-card button`);
};

/** Removes a score, and gets it back through the notice or through Recently removed, in turn. */
export const removal: Action = async (monkey) => {
  await returnToPlay(monkey);
  await choose(monkey, 'bestScores');
  if (!(await follow(monkey, `${ON_TOP} tbody [popovertarget]`, `${ROW_MENU} button:last-of-type`))) return;
  if (!(await arrives(monkey, UNDO))) return;
  if (monkey.coverage.count('actions', 'removal') % 2) {
    await clickOn(monkey, UNDO);
    return monkey.coverage.add('errands', 'Undo of a removal');
  }
  await choose(monkey, 'recentlyRemoved');
  if (await follow(monkey, 'removed-page .restore')) monkey.coverage.add('errands', 'Restore');
};

async function playPicture(monkey: Monkey): Promise<void> {
  await returnToPlay(monkey);
  await choose(monkey, 'album');
  await follow(monkey, `${ON_TOP} .album button`);
  await returnToPlay(monkey);
}

export const largePicture: Action = async (monkey) => {
  await playPicture(monkey);
  await follow(monkey, `${ON_TOP} .goal-picture`);
};

/** Goes to and fro until a learner would be offered the trick, and presses a button of the offer. */
export const getStuck: Action = async (monkey) => {
  await playPicture(monkey);
  const way = humanSolution((await monkey.look()).board);
  if (way.length < 2) return;
  await rush(
    monkey,
    Array.from({ length: MOVES_TO_BE_STUCK }, (_, index) => (index % 2 ? OPPOSITE[way[0]] : way[0])),
  );
  await follow(monkey, `${ON_TOP} [data-offer] button`);
};

/** Adds a photo, and opens the dialog that cuts it up. */
export const ownPhoto: Action = async (monkey) => {
  await returnToPlay(monkey);
  monkey.note('drop a photo');
  await dropFile(monkey.page, samplePath('quarters.png'));
  if (await follow(monkey, `${ON_TOP} [data-photo]`)) await arrives(monkey, 'dialog .photo-game');
};

/** Opens the position of a ranked game as a given board, which would make that game practice. */
export const openOwnBoard: Action = async (monkey) => {
  await winAnyGame(monkey);
  await chooseSmallPuzzle(monkey);
  await returnToPlay(monkey);
  await rush(monkey, humanSolution((await monkey.look()).board).slice(0, 1));
  const board = formatBoard((await monkey.look()).board);
  monkey.note(`launch again with --board=${board}`);
  await sendBoard(monkey, board);
  await arrives(monkey, 'dialog');
};

/** Goes from Home to the calendar, and on to one of its days. */
export const pastDaily: Action = async (monkey) => {
  await returnToPlay(monkey);
  await choose(monkey, 'pause');
  await follow(monkey, '.home-card:nth-child(2)', 'calendar-page .days button:enabled');
};

/** Asks for the solution of a typed board. */
export const solution: Action = async (monkey) => {
  await returnToPlay(monkey);
  await choose(monkey, 'openBoard');
  if (!(await arrives(monkey, 'dialog textarea'))) return;
  const board = formatBoard(deal({ width: 3, height: 3 }, monkey.random));
  monkey.note(`type ${board}`);
  await monkey.page.locator('dialog textarea').fill(board);
  if (await follow(monkey, '.dialog-buttons button:nth-child(2)'))
    await arrives(monkey, 'solution-page .replay');
};

import type { CommandId } from '../../../shared/commands.ts';
import { type Action, type Monkey, pick } from './context.ts';
import * as errands from './errands.ts';
import * as keys from './keys.ts';
import { choose, chooseSmallPuzzle, COMMANDS_TO_TRY } from './menu.ts';
import * as outside from './outside.ts';
import { ROW_MENU } from './places.ts';
import * as pointer from './pointer.ts';
import { win } from './win.ts';
import type { Sight } from './witness.ts';

const anyCommand = ({ random }: Monkey): CommandId => pick(random, COMMANDS_TO_TRY);

const ACTIONS = {
  moveKey: keys.moveKey,
  otherKey: keys.otherKey,
  digit: keys.digit,
  enter: keys.enter,
  escape: keys.escape,
  burst: keys.burst,
  type: keys.type,
  paste: keys.paste,
  click: pointer.click,
  clickBoard: pointer.clickBoard,
  oddClick: pointer.oddClick,
  hover: pointer.hover,
  drag: pointer.drag,
  touch: pointer.touch,
  list: (monkey) => pointer.chooseFrom(monkey, 'select'),
  language: (monkey) => pointer.chooseFrom(monkey, '#setting-language'),
  resize: outside.resize,
  minimise: outside.minimise,
  lockScreen: outside.lockScreen,
  secondLaunch: outside.secondLaunch,
  drop: outside.drop,
  systemLook: outside.systemLook,
  win,
  command: (monkey) => choose(monkey, anyCommand(monkey)),
  twoCommands(monkey) {
    const first = anyCommand(monkey);
    return choose(monkey, first, monkey.random(3) ? anyCommand(monkey) : first);
  },
  // Most other ways to a game give practice, which never reaches the top 10.
  rankedGame: chooseSmallPuzzle,
  playCommand: (monkey) => choose(monkey, pick(monkey.random, ['undo', 'undo', 'redo', 'hint', 'solve'])),
  settings: (monkey) => choose(monkey, 'settings'),
  records: (monkey) => choose(monkey, pick(monkey.random, ['bestScores', 'progress', 'share'])),
  afterWin: (monkey) => pointer.clickOn(monkey, 'play-toolbar button:not(:first-child, :last-child)'),
  homeCard: (monkey) => pointer.clickOn(monkey, '.home-card, home-screen .player-chip'),
  menuItem: (monkey) => pointer.clickOn(monkey, '.row-menu button'),
  sideControl: (monkey) => pointer.clickOn(monkey, '.side button, .chips button, .drill-tools button'),
  tableButton: (monkey) => pointer.clickOn(monkey, '.page-body :is(table button, [popovertarget])'),
  pageControl: (monkey) => pointer.clickOn(monkey, '.page-body :is(button, input)'),
  ladderBar: (monkey) => pointer.clickOn(monkey, '.ladder button'),
  space: (monkey) => keys.press(monkey, 'Space'),
  finishDrill: errands.finishDrill,
  chapter: errands.chapter,
  trainer: errands.trainer,
  practise: errands.practise,
  reviewSolve: errands.reviewSolve,
  gridsSession: errands.gridsSession,
  target: errands.target,
  removal: errands.removal,
  largePicture: errands.largePicture,
  getStuck: errands.getStuck,
  pastDaily: errands.pastDaily,
  solution: errands.solution,
  ownPhoto: errands.ownPhoto,
  openOwnBoard: errands.openOwnBoard,
} satisfies Record<string, Action>;

type Name = keyof typeof ACTIONS;
type Weights = Readonly<Partial<Record<Name, number>>>;

// oxfmt-ignore
const ANYWHERE: Weights = {
  moveKey: 100, otherKey: 80, digit: 10, burst: 15, paste: 4, click: 25, oddClick: 8, touch: 8,
  command: 50, twoCommands: 12, resize: 3, minimise: 1, lockScreen: 1, secondLaunch: 3, drop: 1, systemLook: 5,
  chapter: 2, trainer: 5, practise: 2, reviewSolve: 3, gridsSession: 2,
  target: 2, removal: 4, largePicture: 3, getStuck: 3, ownPhoto: 3, openOwnBoard: 2,
  pastDaily: 2, solution: 2,
};

function weightsHere({ dialogs, typing, page, ticTacToe, paused, won, matches, isDrill }: Sight): Weights {
  if (dialogs.length > 0)
    return { enter: 90, escape: 30, type: typing ? 120 : 0, paste: typing ? 25 : 0, drag: 5 };
  if (matches.includes(ROW_MENU)) return { menuItem: 600 };
  if (isDrill)
    return {
      moveKey: 200,
      clickBoard: 20,
      playCommand: 60,
      sideControl: 60,
      ladderBar: 30,
      space: 30,
      finishDrill: 50,
      escape: 50,
    };
  if (page !== undefined)
    return { tableButton: 50, pageControl: 130, list: 35, language: 30, escape: 15, hover: 5, drag: 5 };
  if (ticTacToe) return { digit: 200, clickBoard: 30, list: 15, command: 80 };
  if (paused) return { escape: 200, homeCard: 120 };
  if (won) return { afterWin: 200, records: 60, rankedGame: 60 };
  return {
    moveKey: 900,
    burst: 30,
    clickBoard: 50,
    hover: 15,
    drag: 15,
    touch: 15,
    command: 110,
    win: 22,
    rankedGame: 15,
    playCommand: 50,
    sideControl: 30,
    settings: 8,
  };
}

export const ACTION_NAMES = Object.keys(ACTIONS) as Name[];

/** Does anything anywhere, but mostly what leads somewhere from the screen in view. */
export const takeStep: Action = (monkey, sight) => {
  const weights = { ...ANYWHERE, ...weightsHere(sight) };
  const lots = ACTION_NAMES.flatMap((name) => Array<Name>(weights[name] ?? 0).fill(name));
  const name = pick(monkey.random, lots);
  const action: Action = ACTIONS[name];
  monkey.coverage.add('actions', name);
  return action(monkey, sight);
};

import type { CommandId } from '../../shared/commands.ts';
import { formatBoard } from '../../shared/puzzle/notation.ts';
import type { App } from '../app.ts';
import { bridge } from '../state/bridge.ts';
import { newGame, restart } from '../state/dealer.ts';
import { readBoard, readNextRow } from '../features/speech/read-out.ts';
import { text } from '../ui/text.ts';

type Action = (app: App, command: CommandId) => void | Promise<void>;

/** The player may move on while the module loads, so the command must still be available after it. */
function lazy(load: () => Promise<(app: App) => void | Promise<void>>): Action {
  return async (app, command) => {
    const action = await load();
    if (app.can(command)) await action(app);
  };
}

function square(side: number): Action {
  return (app) => newGame(app, { size: { width: side, height: side } });
}

function newRound(app: App): void | Promise<void> {
  const secondGame = app.shell.secondGame.get();
  if (!secondGame) return newGame(app);
  app.shell.closePages();
  secondGame.newGame();
}

function togglePause({ shell, session }: App): void {
  session.paused.set(shell.pages.get().length > 0 || !session.paused.get());
  shell.closePages();
}

async function copyBoard({ session, notices }: App): Promise<void> {
  await bridge.copyText(formatBoard(session.game.get().board));
  notices.tell(() => text().play.boardCopied);
}

/** What each command does. All that the first screen does not need loads at its first use. */
const ACTIONS: Readonly<Record<CommandId, Action>> = {
  newGame: newRound,
  restart,
  daily: lazy(async () => (await import('../features/daily/daily.ts')).playDaily),
  openBoard: lazy(async () => (await import('../features/open-board/open-board.ts')).openBoard),
  bestScores: lazy(async () => (await import('../features/scores/best-scores.ts')).showBestScores),
  statistics: lazy(async () => (await import('../features/scores/statistics.ts')).showStatistics),
  import: lazy(async () => (await import('../features/backup/import.ts')).importRecords),
  export: lazy(async () => (await import('../features/backup/export.ts')).exportRecords),
  settings: lazy(async () => (await import('../features/settings/settings-page.ts')).showSettings),
  exit: () => bridge.exit(),
  puzzle: ({ shell }) => shell.showPuzzle(),
  ticTacToe: lazy(async () => (await import('../features/tictactoe/screen.ts')).showTicTacToe),
  size3: square(3),
  size4: square(4),
  size5: square(5),
  sizeCustom: lazy(async () => (await import('../features/new-puzzle/custom-size.ts')).chooseCustomSize),
  easy: (app) => newGame(app, { difficulty: 'easy' }),
  medium: (app) => newGame(app, { difficulty: 'medium' }),
  random: (app) => newGame(app, { difficulty: 'random' }),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  pause: togglePause,
  hint: lazy(async () => (await import('../features/coach/hint.ts')).showHint),
  solve: lazy(async () => (await import('../features/coach/solve.ts')).solveGame),
  copyBoard,
  share: lazy(async () => (await import('../features/challenge/share.ts')).shareWin),
  howToPlay: lazy(async () => (await import('../features/help/how-to-play.ts')).showHowToPlay),
  controls: lazy(async () => (await import('../features/help/controls.ts')).showControls),
  about: ({ shell }) => shell.whileModal(bridge.showAbout()),
  readRow: readNextRow,
  readBoard,
  zoomIn: ({ settings }) => settings.stepZoom(1),
  zoomOut: ({ settings }) => settings.stepZoom(-1),
  zoomReset: ({ settings }) => settings.change({ zoomPercent: 100 }),
};

export function runCommand(app: App, command: CommandId): void {
  if (app.can(command)) void ACTIONS[command](app, command);
}

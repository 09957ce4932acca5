import type { CommandId } from '../shared/commands.ts';
import { formatBoard } from '../shared/puzzle/notation.ts';
import type { App } from './app.ts';
import { bridge } from './bridge.ts';
import { newGame, restart } from './play/new-game.ts';
import { readBoard, readNextRow } from './speech/read-out.ts';
import { text } from './text.ts';

type Action = (app: App) => void | Promise<void>;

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

function showPuzzle({ shell }: App): void {
  shell.closePages();
  shell.secondGame.set(undefined);
}

async function copyBoard({ session, notices }: App): Promise<void> {
  await bridge.copyText(formatBoard(session.game.get().board));
  notices.tell(() => text().play.boardCopied);
}

/** What each command does. All that the first screen does not need loads at its first use. */
const ACTIONS: Readonly<Record<CommandId, Action>> = {
  newGame: newRound,
  restart,
  daily: async (app) => (await import('./exchange/daily.ts')).playDaily(app),
  openBoard: async (app) => (await import('./exchange/open-board.ts')).openBoard(app, ''),
  bestScores: async (app) => (await import('./records/best-scores.ts')).showBestScores(app),
  statistics: async (app) => (await import('./records/statistics.ts')).showStatistics(app),
  import: async (app) => (await import('./transfer/import.ts')).importRecords(app),
  export: async (app) => (await import('./transfer/export.ts')).exportRecords(app),
  settings: async (app) => (await import('./settings/settings-page.ts')).showSettings(app),
  exit: () => bridge.exit(),
  puzzle: showPuzzle,
  ticTacToe: async (app) => (await import('./tictactoe/screen.ts')).showTicTacToe(app),
  size3: square(3),
  size4: square(4),
  size5: square(5),
  sizeCustom: async (app) => (await import('./play/custom-size.ts')).chooseCustomSize(app),
  easy: (app) => newGame(app, { difficulty: 'easy' }),
  medium: (app) => newGame(app, { difficulty: 'medium' }),
  random: (app) => newGame(app, { difficulty: 'random' }),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  pause: togglePause,
  hint: async (app) => (await import('./coach/hint.ts')).showHint(app),
  solve: async (app) => (await import('./coach/solve.ts')).solveGame(app),
  copyBoard,
  share: async (app) => (await import('./exchange/share.ts')).shareWin(app),
  howToPlay: async (app) => (await import('./help/how-to-play.ts')).showHowToPlay(app),
  controls: async (app) => (await import('./help/controls.ts')).showControls(app),
  about: ({ shell }) => shell.whileModal(bridge.showAbout()),
  readRow: readNextRow,
  readBoard,
  zoomIn: ({ settings }) => settings.stepZoom(1),
  zoomOut: ({ settings }) => settings.stepZoom(-1),
  zoomReset: ({ settings }) => settings.change({ zoomPercent: 100 }),
};

export function runCommand(app: App, command: CommandId): void {
  if (app.can(command)) void ACTIONS[command](app);
}

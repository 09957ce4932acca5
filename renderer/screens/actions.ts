import { type SizeKey, sizeKey } from '../../shared/puzzle/board.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { formatBoard } from '../../shared/puzzle/notation.ts';
import { exportRecords } from '../features/backup/export.ts';
import { Importer } from '../features/backup/import.ts';
import { Coach } from '../features/coach/coach.ts';
import { playDaily } from '../features/daily/daily.ts';
import { chooseNewPuzzle } from '../features/new-puzzle/new-puzzle.ts';
import { BoardOpener } from '../features/open-board/open-board.ts';
import { openScores } from '../features/scores/open-scores.ts';
import { Narrator } from '../features/speech/narrator.ts';
import { shareRun } from '../features/speed/open-solve.ts';
import { restartInRoom } from '../features/speed/room.ts';
import { SolveLog } from '../features/speed/solve-log.ts';
import { Matches } from '../features/tictactoe/match.ts';
import { bridge } from '../state/bridge.ts';
import type { Actions } from '../state/commands.ts';
import { Pictures } from '../state/pictures/pictures.ts';
import type { State } from '../state/open-state.ts';
import { shareWin } from '../between-features/share.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Notices } from '../ui/notices.ts';
import { text } from '../ui/text.ts';

/** The parts that commands reach. */
interface Targets extends State {
  readonly pictures: Pictures;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly coach: Coach;
  readonly narrator: Narrator;
  readonly opener: BoardOpener;
  readonly importer: Importer;
  readonly matches: Matches;
  readonly solves: SolveLog;
}

/** What each command does. */
export function actionsOn(targets: Targets): Actions {
  const { session, settings, navigation, dealer, pictures, dialogs, notices } = targets;
  const { coach, narrator, opener, importer, matches, solves } = targets;
  const size = (): SizeKey => sizeKey(session.game.get().board);
  // Someone who has never won has no use for a warning about the top 10.
  const mayTeach = async (): Promise<boolean> => !targets.players.hasWon.get() || dealer.mayHelp();
  return {
    newGame() {
      if (navigation.game.get() === 'puzzle') return dealer.newGame();
      navigation.show();
      return matches.current.get().newRound();
    },
    newPuzzle: () => chooseNewPuzzle(settings, pictures, dialogs, dealer),
    restart: () =>
      session.place.get() === 'speed' ? restartInRoom(session, dealer, solves) : dealer.restart(),
    daily: () => playDaily(bridge, dealer),
    openBoard: () => opener.ask(),
    bestScores: () => openScores(bridge, targets),
    progress: () => navigation.open({ page: 'progress', size: size() }),
    players: () => navigation.open({ page: 'players' }),
    recentlyRemoved: () => navigation.open({ page: 'removed' }),
    speed: () => dealer.goTo(session.place.get() === 'speed' ? 'ordinary' : 'speed'),
    album: () => navigation.open({ page: 'album' }),
    import: () => importer.run(),
    export: () => exportRecords(dialogs, notices),
    settings: () => navigation.open({ page: 'settings' }),
    exit: () => bridge.exit(),
    puzzle: () => navigation.show('puzzle'),
    ticTacToe() {
      session.pauseIfUnderWay();
      navigation.show('ticTacToe');
    },
    undo: () => session.undo(),
    redo: () => session.redo(),
    pause() {
      session.paused.set(navigation.coversGame.get() || !session.paused.get());
      navigation.show();
    },
    hint: async () => (await mayTeach()) && coach.hint(),
    solve: async () => (await dealer.mayHelp()) && coach.solve(),
    async copyBoard() {
      const { start, board } = session.game.get();
      // A solved board is of no use to anyone, and a blindfold hides the position.
      await bridge.copyText(formatBoard(session.isOver.get() || session.isBlind.get() ? start : board));
      notices.tell(() => text().play.boardCopied);
    },
    share() {
      const run = solves.runOnScreen();
      return run ? shareRun(run, dialogs, notices) : shareWin(toRecord(session.game.get()), dialogs, notices);
    },
    howToPlay: () => navigation.open({ page: 'howToPlay' }),
    learn: () => navigation.open({ page: 'course' }),
    async lesson() {
      if (!session.isUnfinished.get()) await dealer.goTo('ordinary');
      if (!(await mayTeach())) return;
      dealer.resume();
      coach.teach();
    },
    about: () => dialogs.whileModal(bridge.showAbout()),
    readRow: () => narrator.readNextRow(),
    readBoard: () => narrator.readBoard(),
    showPicture: () =>
      pictures.showsGoal.set(
        !pictures.showsGoal.get() && pictures.look.get().picture !== undefined && !session.isBlind.get(),
      ),
    sound: () => settings.change({ sound: !settings.get().sound }),
    fullScreen: () => bridge.toggleFullScreen(),
    zoomIn: () => settings.stepZoom(1),
    zoomOut: () => settings.stepZoom(-1),
    zoomReset: () => settings.change({ zoomPercent: 100 }),
  };
}

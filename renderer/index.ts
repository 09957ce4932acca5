import '@fontsource-variable/rubik/wght.css';
import { html, render } from 'lit';
import { isOutOfReach } from '../shared/records/notice.ts';
import { askAboutUnsaved } from './features/backup/export.ts';
import { Importer } from './features/backup/import.ts';
import { firstHousehold } from './features/backup/starting.ts';
import { showStorageNotice } from './features/backup/storage-notice.ts';
import { Race } from './features/challenge/race.ts';
import { Coach } from './features/coach/coach.ts';
import { Lesson } from './features/coach/lesson.ts';
import { DrillRun } from './features/course/drill-run.ts';
import { renewDailyAtMidnight } from './features/daily/daily.ts';
import { Offers } from './features/next-step/offers.ts';
import { BoardOpener } from './features/open-board/open-board.ts';
import { signTopScores } from './features/scores/sign-score.ts';
import { signTopSolves } from './features/scores/sign-solves.ts';
import { Speaker } from './features/sound/speaker.ts';
import { Narrator } from './features/speech/narrator.ts';
import { Attempts } from './features/speed/attempts.ts';
import { widenWindowInRoom } from './features/speed/room.ts';
import { SolveLog } from './features/speed/solve-log.ts';
import { Matches } from './features/tictactoe/match.ts';
import { actionsOn } from './screens/actions.ts';
import './screens/app-shell.ts';
import { listenToKeyboard } from './screens/keyboard.ts';
import { connectMenuBar } from './screens/menu-bar.ts';
import { acceptPasteAndDrop } from './screens/paste-and-drop.ts';
import { bridge } from './state/bridge.ts';
import { Commands } from './state/commands.ts';
import { openState } from './state/open-state.ts';
import { Pictures } from './state/pictures/pictures.ts';
import { Removals } from './state/removals.ts';
import { solverClient } from './state/solver/client.ts';
import { followTheDate } from './state/today.ts';
import { Announcer } from './ui/announcer.ts';
import { Dialogs } from './ui/dialogs.ts';
import { Notices } from './ui/notices.ts';
import { stopStrayInput } from './ui/stray-input.ts';
import { text, useWording } from './ui/text.ts';
import { provide } from './ui/view.ts';

/** A function, because top-level await makes the bundler split the first screen into more files. */
async function start(): Promise<void> {
  const { wording, board } = await bridge.start();
  await useWording(wording);
  const household = await firstHousehold();

  const dialogs = new Dialogs();
  const notices = new Notices();
  const announcer = new Announcer();
  const state = await openState(bridge, household, dialogs, solverClient);
  const { settings, navigation, session, players, dealer, analysis, wins, save } = state;
  const pictures = new Pictures(bridge, settings, session, players, navigation, notices);
  const removals = new Removals(bridge, players, settings, session, notices);

  stopStrayInput(() => {
    const { id, won } = session.game.get();
    return [navigation.top.get()?.page, navigation.game.get(), session.paused.get(), id, won];
  });

  const solves = new SolveLog(bridge, session, players, announcer);
  new Attempts(session, dealer, settings, solves);
  widenWindowInRoom(bridge, session, navigation);
  const narrator = new Narrator(session, settings, announcer);
  const lesson = new Lesson(session, settings, announcer);
  const coach = new Coach(bridge, session, solverClient, lesson, settings, pictures, announcer);
  const offers = new Offers(bridge, session, players, settings, () => coach.isSpeaking.get());
  const race = new Race(session, announcer);
  const opener = new BoardOpener(session, dealer, navigation, dialogs, notices);
  const importer = new Importer(bridge, session, players, navigation, dialogs, notices);
  const matches = new Matches(settings, navigation, dialogs, announcer);
  const drills = new DrillRun(navigation, dialogs, solverClient);
  new Speaker(session, drills.session, settings);
  addEventListener('beforeunload', save);
  followTheDate();
  renewDailyAtMidnight(bridge, session, dealer);
  signTopScores(wins, session, { players, removals, dialogs });
  signTopSolves(bridge, session, players, dialogs);

  const actions = actionsOn({
    ...state,
    pictures,
    dialogs,
    notices,
    coach,
    narrator,
    opener,
    importer,
    matches,
    solves,
  });
  const commands = new Commands(actions, session, navigation, dialogs);
  connectMenuBar(commands, session, settings, navigation);
  listenToKeyboard(commands, session, settings, navigation, dialogs, narrator, dealer);
  acceptPasteAndDrop(opener, pictures, importer, commands);
  bridge.on('away', () => session.pauseIfUnderWay());
  bridge.on('board', (argument) => void opener.playArgument(argument));
  bridge.on('notice', (notice) => showStorageNotice(notices, notice));
  bridge.on('unsaved', (unsaved) => void askAboutUnsaved(unsaved, dialogs, notices));
  addEventListener('unhandledrejection', (event) => {
    const { reason } = event;
    // Main has sent a notice with the cause.
    if (isOutOfReach(reason)) return event.preventDefault();
    notices.warn('failure', () =>
      text().shell.failed(reason instanceof Error ? reason.message : String(reason)),
    );
  });

  provide(dialogs, notices, announcer, settings, navigation, session, dealer, pictures, wins, solverClient);
  provide(drills, players, lesson, coach, race, matches, commands, solves, analysis, removals, offers);
  provide(state.unfinished);
  // The board is opened before the first frame, so that the player never sees one turn into another.
  if (board !== undefined) {
    await opener.loadReader();
    void opener.playArgument(board);
  }
  render(html`<app-shell></app-shell>`, document.body);
  void bridge.ready();
}

void start();

import { SOLVES_FOR_TARGET } from '../../shared/coach/progress/index.ts';
import { challengeOf } from '../../shared/challenge/challenge.ts';
import { encodeChallenge } from '../../shared/challenge/code.ts';
import { formatBoard, parseBoard } from '../../shared/puzzle/notation.ts';
import { seededRandom } from '../../shared/random.ts';
import { holdSolver } from '../support/hold-solver.ts';
import { rushMoves, sloppySolution } from '../support/past-games.ts';
import { drawnBoard, humanSolution, openBestScores, pressMoves, shuffleAbout } from '../support/play.ts';
import { chooseMenu, choosePuzzle, giveBoard, sendBoard } from '../support/window.ts';
import { DEAL, LONG_NAME } from './profile.ts';
import {
  addPhoto,
  byButton,
  byMenu,
  exportBackup,
  importFile,
  markSquares,
  pickSize,
  pickTiles,
  playSize,
  rowAction,
  solveAndDeal,
  typeBoard,
} from './steps.ts';
import { button, dialog, heading, shownText, type Stop } from './stop.ts';

const BACKUP = 'backup.jsonl';
const CHALLENGE = encodeChallenge(
  challengeOf(
    { id: 'sent', origin: 'custom', start: '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12', log: 'U0L300U3600000' },
    LONG_NAME,
  )!,
);

/** Every screen, dialog and notable state, in the order of one sitting that starts on `tourProfile`. */
export const STOPS: readonly Stop[] = [
  { name: 'storage-notice', reach: (tour) => button(tour, tour.words.shell.dismiss) },
  {
    name: 'ranked',
    reach: byButton(
      ({ words }) => words.shell.dismiss,
      (tour) => button(tour, tour.words.commands.hint),
    ),
  },
  {
    name: 'leave',
    async reach(tour) {
      await shuffleAbout(tour.page, 6);
      await button(tour, tour.words.commands.newGame).click();
      return dialog(tour, tour.words.leave.title);
    },
  },
  { name: 'home', reach: byMenu('pause', (tour) => heading(tour, tour.words.home.paused)) },
  {
    name: 'new-puzzle',
    reach: byButton(
      ({ words }) => words.home.newPuzzle,
      (tour) => dialog(tour, tour.words.newPuzzle.title),
    ),
  },
  {
    name: 'new-puzzle-other',
    needsAxe: true,
    async reach(tour) {
      await button(tour, tour.words.home.newPuzzle).click();
      await tour.page.getByRole('radio', { name: tour.words.newPuzzle.other, exact: true }).check();
      return tour.page.getByRole('spinbutton', { name: tour.words.customSize.width });
    },
  },
  {
    name: 'name',
    async reach(tour) {
      await button(tour, tour.words.home.play).click();
      await rushMoves(tour, sloppySolution(parseBoard(DEAL)!, seededRandom(2), 8));
      return dialog(tour, tour.words.win.topTen.moves(1));
    },
  },
  { name: 'scores', reach: ({ page }) => openBestScores(page).then(() => page.locator('tr[aria-current]')) },
  {
    name: 'scores-menu',
    reach: byButton(
      ({ words }) => words.bestScores.actionsFor(2),
      ({ page }) => page.getByRole('menu'),
    ),
  },
  { name: 'scores-rename', needsAxe: true, reach: (tour) => rowAction(tour, tour.words.bestScores.rename) },
  {
    name: 'score-or-player',
    needsAxe: true,
    async reach(tour) {
      await button(tour, tour.words.bestScores.actionsFor(1)).click();
      await tour.page.getByRole('menuitem', { name: tour.words.bestScores.rename }).click();
      await tour.page.getByRole('textbox').fill('Ann');
      await tour.page.keyboard.press('Enter');
      return dialog(tour, tour.words.players.whichTitle);
    },
  },
  {
    name: 'scores-cleared',
    needsAxe: true,
    async reach(tour) {
      await button(tour, tour.words.bestScores.more).click();
      await tour.page.getByRole('menuitem', { name: tour.words.bestScores.clear }).click();
      return shownText(tour, tour.words.removals.done.table);
    },
  },
  {
    name: 'recently-removed',
    needsAxe: true,
    reach: byMenu('recentlyRemoved', (tour) => button(tour, tour.words.removals.restore)),
  },
  {
    name: 'delete-for-good',
    async reach(tour) {
      await tour.page.getByRole('button', { name: tour.words.removals.delete }).click();
      return dialog(tour, tour.words.removals.deleteTitle);
    },
  },
  {
    name: 'nothing-removed',
    reach: byButton(
      ({ words }) => words.removals.restore,
      (tour) => shownText(tour, tour.words.removals.empty),
    ),
  },
  {
    name: 'scores-empty',
    async reach(tour) {
      await chooseMenu(tour, 'bestScores');
      await pickSize(tour, '5x5');
      return shownText(tour, tour.words.bestScores.emptyBody);
    },
  },
  { name: 'progress', reach: byMenu('progress', ({ page }) => page.locator('coach-advice .advice')) },
  {
    name: 'progress-unfolded',
    needsAxe: true,
    async reach(tour) {
      const { averages, stages, games } = tour.words.progress.folds;
      for (const fold of [averages, stages, games]) await button(tour, fold).click();
      await tour.page.locator('game-figures .figure-table').waitFor();
      await tour.page.locator('stage-means .figure-table').waitFor();
      return tour.page.locator('history-list [data-outcome]').first();
    },
  },
  {
    name: 'progress-empty',
    async reach(tour) {
      await pickSize(tour, '5x5');
      return shownText(tour, tour.words.progress.emptyBody);
    },
  },
  {
    name: 'win',
    reach: byButton(
      ({ words }) => words.shell.back,
      ({ page }) => page.locator('.result [data-stars]'),
    ),
  },
  {
    name: 'share',
    async reach(tour) {
      // Stands in for the mail program.
      await tour.app.evaluate(({ shell }) => void (shell.openExternal = () => Promise.resolve()));
      await button(tour, tour.words.play.share).click();
      await button(tour, tour.words.sharing.mail).click();
      return shownText(tour, tour.words.sharing.mailOpens);
    },
  },
  {
    name: 'review',
    reach: byButton(
      ({ words }) => words.play.review,
      (tour) => button(tour, tour.words.review.practise),
    ),
  },
  {
    name: 'practise',
    reach: byButton(
      ({ words }) => words.review.practise,
      (tour) => shownText(tour, tour.words.practice.title),
    ),
  },
  {
    name: 'details',
    async reach(tour) {
      await tour.page.keyboard.press('Escape');
      await button(tour, tour.words.review.details).click();
      return heading(tour, tour.words.review.distance);
    },
  },
  {
    name: 'comparison',
    async reach(tour) {
      const { page } = tour;
      await page.locator('.figure-table button').first().click();
      return page.locator('way-view tile-board').last();
    },
  },
  { name: 'players', reach: byMenu('players', (tour) => button(tour, tour.words.players.add)) },
  { name: 'album', reach: byMenu('album', (tour) => heading(tour, tour.words.album.photos)) },
  { name: 'settings', reach: byMenu('settings', (tour) => heading(tour, tour.words.settings.general)) },
  { name: 'how-to-play', reach: byMenu('howToPlay', (tour) => button(tour, tour.words.commands.learn)) },
  {
    name: 'photo',
    needsAxe: true,
    async reach(tour) {
      await (await addPhoto(tour)).click();
      return tour.page.locator('.photo-game');
    },
  },
  {
    name: 'goal-picture',
    needsAxe: true,
    async reach(tour) {
      await pickTiles(tour, 'reef');
      await tour.page.locator('.notice.brief').waitFor({ state: 'detached' });
      await tour.page.locator('.goal-picture').click();
      return tour.page.locator('.numbers-switch');
    },
  },
  { name: 'daily', reach: byMenu('daily', (tour) => shownText(tour, tour.words.dailyPuzzle.ranked)) },
  {
    name: 'calendar',
    async reach(tour) {
      await chooseMenu(tour, 'pause');
      await button(tour, tour.words.commands.daily).click();
      return shownText(tour, tour.words.dailyPuzzle.currentStreak);
    },
  },
  {
    name: 'export',
    reach: async (tour) => {
      await chooseMenu(tour, 'daily');
      await shownText(tour, tour.words.dailyPuzzle.ranked).waitFor();
      await chooseMenu(tour, 'export');
      return dialog(tour, tour.words.exporting.title);
    },
  },
  {
    name: 'import-super15',
    reach: (tour) => importFile(tour, 'res.txt').then(() => button(tour, tour.words.importing.confirm)),
  },
  {
    name: 'import-fault',
    reach: (tour) => importFile(tour, 'notes.txt').then(() => dialog(tour, tour.words.importFaults.refused)),
  },
  {
    name: 'daily-practice',
    needsAxe: true,
    async reach(tour) {
      await shuffleAbout(tour.page, 2);
      await exportBackup(tour, BACKUP);
      // The import offers the backup's settings only if they differ.
      await tour.page.locator('.goal-picture').click();
      await tour.page.getByRole('checkbox', { name: tour.words.pictures.numbers }).check();
      await chooseMenu(tour, 'restart');
      await button(tour, tour.words.leave.confirm).click();
      await shownText(tour, tour.words.dailyPuzzle.practice).waitFor();
      await tour.page.locator('.notice.brief').waitFor({ state: 'detached' });
      return tour.page.locator('.goal-picture');
    },
  },
  {
    name: 'import-backup',
    reach: (tour) => importFile(tour, BACKUP).then(() => shownText(tour, tour.words.importing.takeSettings)),
  },
  { name: 'open-empty', reach: (tour) => typeBoard(tour, '') },
  {
    name: 'open-unsolvable',
    reach: (tour) =>
      typeBoard(tour, '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0').then(() =>
        tour.page.locator('button.mend').first(),
      ),
  },
  {
    name: 'open-ambiguous',
    reach: async (tour) => (await typeBoard(tour, '1 2 3 4 5 6 7 0 9 10 11 8')).getByRole('radio').first(),
  },
  {
    name: 'open-moves',
    reach: async (tour) => (await typeBoard(tour, 'DRULDRUL')).getByRole('radio').nth(1),
  },
  {
    name: 'open-challenge',
    reach: (tour) => typeBoard(tour, CHALLENGE).then(() => shownText(tour, tour.words.challenge.withGhost)),
  },
  {
    name: 'picture-race',
    needsAxe: true,
    async reach(tour) {
      await typeBoard(tour, CHALLENGE);
      await shownText(tour, tour.words.challenge.withGhost).waitFor();
      await button(tour, tour.words.openBoard.play).click();
      return tour.page.locator('ghost-board');
    },
  },
  {
    name: 'win-challenge',
    async reach({ page, words }) {
      await pressMoves(page, 'ULU');
      return page.getByRole('table', { name: words.challenge.results });
    },
  },
  {
    name: 'board-10x10',
    needsAxe: true,
    reach: (tour) => pickTiles(tour, 'numbers').then(() => playSize(tour, 10, 10)),
  },
  { name: 'board-2x10', reach: (tour) => playSize(tour, 2, 10) },
  {
    name: 'practice',
    async reach(tour) {
      await typeBoard(tour, DEAL);
      await tour.page.keyboard.press('Enter');
      await tour.page.getByRole('application', { name: tour.words.speech.board(4, 4) }).waitFor();
      return shownText(tour, tour.words.play.practice);
    },
  },
  {
    name: 'thinking',
    async reach(tour) {
      tour.heldSolver = await holdSolver(tour.page);
      await button(tour, tour.words.commands.hint).click();
      return tour.page.getByRole('progressbar');
    },
  },
  {
    name: 'hint',
    async reach(tour) {
      await tour.heldSolver?.release();
      return tour.page.locator('[data-hint]');
    },
  },
  { name: 'course', reach: byMenu('learn', (tour) => button(tour, tour.words.commands.lesson)) },
  {
    name: 'drill',
    async reach(tour) {
      await tour.page.getByRole('button', { name: tour.words.course.names.rowEnd }).click();
      await button(tour, tour.words.lesson.step(3, 6)).click();
      return tour.page.locator('drill-screen .target-mark');
    },
  },
  {
    name: 'drill-done',
    needsAxe: true,
    async reach({ page }) {
      while ((await page.locator('drill-screen .result').count()) === 0)
        await pressMoves(page, (await page.locator('drill-screen [data-hint]').getAttribute('data-hint'))!);
      return page.locator('drill-screen .result');
    },
  },
  {
    name: 'trainer',
    needsAxe: true,
    async reach(tour) {
      await chooseMenu(tour, 'learn');
      await tour.page.getByRole('button', { name: tour.words.course.names.shortRows }).click();
      return shownText(tour, tour.words.trainer.ideas.ring.how);
    },
  },
  {
    name: 'lesson',
    async reach(tour) {
      await button(tour, tour.words.shell.back).click();
      await button(tour, tour.words.commands.lesson).click();
      return button(tour, tour.words.lesson.leave);
    },
  },
  {
    name: 'lesson-won',
    async reach(tour) {
      await rushMoves(tour, humanSolution(await drawnBoard(tour.page)));
      return tour.page.locator('.result');
    },
  },
  {
    name: 'make-practice',
    needsAxe: true,
    async reach(tour) {
      await choosePuzzle(tour, '3×3');
      await tour.page.locator('.result').waitFor({ state: 'detached' });
      await shuffleAbout(tour.page, 2);
      await sendBoard(tour, formatBoard(await drawnBoard(tour.page)));
      return dialog(tour, tour.words.unfinished.sameBoardTitle);
    },
  },
  {
    name: 'home-waiting',
    async reach(tour) {
      await giveBoard(tour, DEAL);
      await chooseMenu(tour, 'daily');
      await shownText(tour, tour.words.dailyPuzzle.practice).waitFor();
      await shuffleAbout(tour.page, 2);
      await chooseMenu(tour, 'pause');
      return tour.page.locator('.home-waiting');
    },
  },
  {
    name: 'album-hint',
    needsAxe: true,
    async reach(tour) {
      await chooseMenu(tour, 'album');
      await tour.page.locator('.album button').first().click();
      await tour.page.locator('.play-area .board.picture').waitFor();
      await button(tour, tour.words.commands.hint).click();
      return tour.page.locator('[data-hint]');
    },
  },
  {
    name: 'album-won',
    needsAxe: true,
    async reach(tour) {
      await rushMoves(tour, humanSolution(await drawnBoard(tour.page)));
      return tour.page.locator('.result');
    },
  },
  {
    name: 'speed',
    async reach(tour) {
      const size = await tour.app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].getBounds(),
      );
      await chooseMenu(tour, 'speed');
      await button(tour, tour.words.commands.progress).waitFor();
      await rushMoves(tour, humanSolution(await drawnBoard(tour.page)));
      await tour.page.getByTestId('solve-time').waitFor({ state: 'attached' });
      // The room has widened the window, but the tour is of one size.
      await tour.app.evaluate(
        ({ BrowserWindow }, own) => BrowserWindow.getAllWindows()[0].setBounds(own),
        size,
      );
      return tour.page.getByTestId('ao5');
    },
  },
  {
    name: 'trainer',
    needsAxe: true,
    reach: byButton(
      ({ words }) => words.course.trainer,
      (tour) => shownText(tour, tour.words.pace.keepMoving),
    ),
  },
  {
    name: 'keep-moving',
    needsAxe: true,
    async reach(tour) {
      await tour.page.getByRole('radio', { name: tour.words.pace.keepMoving }).check();
      await button(tour, tour.words.course.names.shortRow).click();
      return tour.page.locator('.drill-note');
    },
  },
  {
    name: 'speed-event',
    async reach(tour) {
      await chooseMenu(tour, 'puzzle');
      await tour.page.locator('.chips .chip').last().click();
      return dialog(tour, tour.words.commands.speed);
    },
  },
  {
    name: 'sessions',
    async reach(tour) {
      await button(tour, tour.words.commands.progress).click();
      await button(tour, tour.words.progress.folds.sessions).click();
      return button(tour, tour.words.speed.copy);
    },
  },
  {
    name: 'target',
    needsAxe: true,
    async reach(tour) {
      await chooseMenu(tour, 'puzzle');
      await tour.page.keyboard.press('+');
      await tour.page.locator('[data-tile="15"]').waitFor();
      for (let solves = 0; solves < SOLVES_FOR_TARGET; solves++) await solveAndDeal(tour);
      await button(tour, tour.words.commands.progress).click();
      return tour.page.locator('progress-page').getByTestId('target');
    },
  },
  {
    name: 'target-choice',
    needsAxe: true,
    async reach(tour) {
      await tour.page.locator('progress-page target-card h2 button').click();
      return dialog(tour, tour.words.target.change);
    },
  },
  {
    name: 'tic-tac-toe',
    async reach(tour) {
      await chooseMenu(tour, 'speed');
      await tour.page.locator('speed-panel').waitFor({ state: 'detached' });
      await giveBoard(tour, DEAL);
      await chooseMenu(tour, 'ticTacToe');
      await markSquares(tour, '519');
      return shownText(tour, tour.words.ticTacToe.turn('O'));
    },
  },
  {
    name: 'tic-tac-toe-win',
    reach: (tour) => markSquares(tour, '243').then(() => dialog(tour, tour.words.ticTacToe.wins('O'))),
  },
  {
    name: 'tic-tac-toe-draw',
    needsAxe: true,
    reach: (tour) => markSquares(tour, '123546879').then(() => dialog(tour, tour.words.ticTacToe.draw)),
  },
  {
    name: 'stuck',
    async reach(tour) {
      await chooseMenu(tour, 'puzzle');
      await giveBoard(tour, '1 2 3 4/5 6 7 8/9 10 15 0/11 13 14 12/16 17 18 19');
      await pressMoves(tour.page, 'RL'.repeat(20));
      return button(tour, tour.words.offers.showTrick);
    },
  },
  {
    name: 'solve',
    async reach(tour) {
      // The game's clock must not be running when its time source is replaced.
      await chooseMenu(tour, 'pause');
      await heading(tour, tour.words.home.paused).waitFor();
      // Time stands still from here, so that the coach never finishes; which is why this stop is the last.
      await tour.page.clock.install({ time: 0 });
      await tour.page.clock.pauseAt(3_600_000);
      await chooseMenu(tour, 'pause');
      await chooseMenu(tour, 'solve');
      return button(tour, tour.words.coach.stop);
    },
  },
];

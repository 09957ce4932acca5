import { expect, test, vi } from 'vitest';
import { renameScore } from '../../renderer/between-features/rename-player.ts';
import { openScores } from '../../renderer/features/scores/open-scores.ts';
import { signTopScores } from '../../renderer/features/scores/sign-score.ts';
import { signTopSolves } from '../../renderer/features/scores/sign-solves.ts';
import { ALBUM } from '../../shared/album.ts';
import { dailyBoard } from '../../shared/puzzle/daily.ts';
import { localDay } from '../../shared/records/days.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';

useWindowlessApps();

const SMALL = { size: { width: 3, height: 3 }, difficulty: 'random', speed: false };
const SPEED = { ...SMALL, speed: true, speedEvent: 'single' };
const SINGLE = { event: 'single', size: '3x3' };

const partsOf = ({ state, removals, dialogs }: WindowlessApp) => ({
  players: state.players,
  removals,
  dialogs,
});
const topTen = (app) => app.bridge.topScores({ size: '3x3', order: 'moves' });
const signers = async (app) => (await topTen(app)).map(({ name }) => name);
const names = (app) => app.state.players.all.get().map(({ name }) => name);
const named = (app, name) => app.state.players.all.get().find((player) => player.name === name);
const switchTo = (app, name) => app.does(app.state.players.switchTo(named(app, name).id));
const undo = (app) => app.does(app.notices.undo(app.notices.shown.get().at(-1)));

async function daily(app: WindowlessApp) {
  const day = localDay(new Date());
  await app.does(app.state.dealer.play({ name: 'daily', day, attempt: 'first' }, dailyBoard(day, 3)));
}

/** Presses Enter in each dialog, with `typed` in its field. With no text it presses Esc. */
function answerWith(app: WindowlessApp, typed?: string) {
  app.dialogs.asked = [];
  app.dialogs.ask = (draw) =>
    new Promise((answer) => {
      const form = draw(answer);
      app.dialogs.asked.push(form.title);
      if (typed === undefined) answer(undefined);
      else form.onConfirm({ querySelector: () => ({ value: typed }) });
    });
}

/** The last of them is playing. */
async function household(...players: string[]) {
  const app = await WindowlessApp.start();
  for (const name of players) await app.does(app.state.players.add(name));
  return app;
}

async function win(app: WindowlessApp, settings = SMALL) {
  await app.does(app.state.dealer.deal(settings));
  await app.win();
}

async function giveBest(app: WindowlessApp, name: string) {
  const [score] = await topTen(app);
  answerWith(app, name);
  await app.does(renameScore(partsOf(app), score, named(app, score.name)));
}

/** Ann has made a move in the Daily Puzzle, and Bob has just won it. */
async function dailyThatBothTried() {
  const app = await household('Ann');
  await daily(app);
  await app.move();
  await app.does(app.state.players.add('Bob'));
  await daily(app);
  await app.win();
  return app;
}

test('giving a Daily to a player who has tried it asks first, and can be undone', async () => {
  const app = await dailyThatBothTried();
  const before = await topTen(app);
  app.dialogs.agrees = false;
  await giveBest(app, 'ann');
  expect(app.dialogs.asked.at(-1)).toBe('Ann has already tried this Daily Puzzle');
  expect(await topTen(app)).toEqual(before);

  app.dialogs.agrees = true;
  await giveBest(app, 'Ann');
  expect(await topTen(app)).toEqual([]);
  await undo(app);
  expect(await topTen(app)).toEqual(before);
  expect(await app.bridge.triedDaily({ day: localDay(new Date()), size: '3x3' })).toBe(true);
});

test('so does signing it, and Undo gives the turn back too', async () => {
  const app = await dailyThatBothTried();
  answerWith(app, 'Ann');
  signTopScores(app.state.wins, app.state.session, partsOf(app));
  vi.advanceTimersByTime(1000);
  await app.does();
  expect(app.dialogs.asked).toEqual(['No. 1 in the top 10!', 'Ann has already tried this Daily Puzzle']);
  expect([await signers(app), app.state.players.current.get().name]).toEqual([[], 'Ann']);
  await undo(app);
  expect([await signers(app), app.state.players.current.get().name]).toEqual([['Bob'], 'Bob']);
});

test('a Daily that was given away waits in Recently removed, through a relaunch', async () => {
  const app = await dailyThatBothTried();
  const before = await topTen(app);
  await giveBest(app, 'Ann');
  await app.restart();
  await daily(app);
  const removed = await app.bridge.recentlyRemoved();
  expect(removed).toMatchObject([{ kind: 'score', score: before[0], daysLeft: 30 }]);

  await app.does(app.removals.restore(removed[0].id));
  expect(await topTen(app)).toEqual(before);
  expect(await app.bridge.recentlyRemoved()).toEqual([]);
  // The untouched board on screen is now a second attempt.
  expect(app.kind).toMatchObject({ name: 'daily', attempt: 'again' });
});

test('so does one that is signed over during a lock, when nobody can be asked', async () => {
  const app = await dailyThatBothTried();
  app.lock();
  await app.does(app.state.wins.sign(app.state.wins.latest.get(), 'Ann'));
  await app.unlock();
  expect(await signers(app)).toEqual([]);
  const [{ id }] = await app.bridge.recentlyRemoved();
  await app.does(app.removals.restore(id));
  expect(await signers(app)).toEqual(['Bob']);
});

test('it is no longer offered once its first player has had another attempt', async () => {
  const app = await dailyThatBothTried();
  await giveBest(app, 'Ann');
  await daily(app);
  await app.move();
  expect(await app.bridge.recentlyRemoved()).toEqual([]);
});

test.each([
  ['signs', (app) => app.does(app.state.wins.sign(app.state.wins.latest.get(), 'Ann'))],
  ['is given', (app) => giveBest(app, 'Ann')],
  ['is given on her own turn', (app) => switchTo(app, 'Ann').then(() => giveBest(app, 'Ann'))],
  ['gets by a merge', (app) => app.does(app.removals.merge(named(app, 'Bob'), named(app, 'Ann')))],
])('an untouched Daily becomes practice once its player %s a win of it', async (_, takeWin) => {
  const app = await household('Ann');
  await daily(app);
  await app.does(app.state.players.add('Bob'));
  await daily(app);
  await app.win();
  await takeWin(app);
  if (app.game.won) await app.does(app.state.players.add('Cy'));
  await switchTo(app, 'Ann');
  expect(app.kind).toMatchObject({ name: 'daily', attempt: 'again' });
  await app.win();
  expect(await signers(app)).toEqual(['Ann']);
});

test.each(['signing', 'renaming'])(
  '%s a score gives an unnamed player their name, also beside others',
  async (way) => {
    const app = await household();
    await daily(app);
    await app.win();
    await app.does(app.state.players.add('Bob'));
    await switchTo(app, '');
    await win(app);
    if (way === 'signing') await app.does(app.state.wins.sign(app.state.wins.latest.get(), 'Ann'));
    else await giveBest(app, 'Ann');
    expect([names(app), await signers(app)]).toEqual([
      ['Ann', 'Bob'],
      ['Ann', 'Ann'],
    ]);
    expect(await app.bridge.dailyWins()).toMatchObject([{ keepsStreak: true }]);
  },
);

test.each(['Ann', 'Cy'])(
  'renaming a score to %s and pressing Enter twice moves only that score',
  async (name) => {
    const app = await household('Ann', 'Bob');
    await win(app);
    await win(app);
    await giveBest(app, name);
    expect(app.dialogs.asked).toEqual(['Rename this score', 'This score, or the player?']);
    expect(await signers(app)).toEqual([name, 'Bob']);
  },
);

test('a speed solve goes with its score', async () => {
  const app = await household('Ann', 'Bob');
  await win(app, SPEED);
  const [solve] = app.solves.current.get();
  await giveBest(app, 'Ann');
  expect(app.solves.all.get()).toEqual([]);
  await switchTo(app, 'Ann');
  expect(await app.bridge.solves(SINGLE)).toEqual([solve]);
});

test.each([
  { players: [], typed: 'Ann', restarts: false, questions: 1, signed: 'Ann' },
  { players: [], typed: 'Ann', restarts: true, questions: 1, signed: 'Ann' },
  { players: [], typed: undefined, restarts: false, questions: 1, signed: '' },
  { players: ['Bob'], typed: 'Ann', restarts: false, questions: 0, signed: 'Bob' },
])(
  'only an unnamed speed solver is asked, once, on leaving: %j',
  async ({ players, typed, restarts, questions, signed }) => {
    const app = await household(...players);
    const listen = () => {
      answerWith(app, typed);
      signTopSolves(app.bridge, app.state.session, app.state.players, app.dialogs);
    };
    listen();
    await win(app, SPEED);
    await win(app, SPEED);
    await app.does(app.state.dealer.deal(SPEED));
    expect(app.dialogs.asked).toEqual([]);
    if (restarts) await app.restart().then(listen);
    for (const settings of [SMALL, SPEED, SMALL]) await app.does(app.state.dealer.deal(settings));
    expect(app.dialogs.asked).toEqual(Array(questions).fill('No. 1 in the top 10!'));
    expect(await signers(app)).toEqual([signed, signed]);
  },
);

test('Best Scores opens on a size that has scores', async () => {
  const app = await household('Ann');
  const opened = () =>
    app.does(openScores(app.bridge, app.state)).then(() => app.state.navigation.top.get().size);
  await app.does(app.state.dealer.playPicture(ALBUM[0]));
  expect(await opened()).toBe('4x4');
  await win(app);
  await app.does(app.state.dealer.deal({ size: { width: 5, height: 5 } }));
  await app.does(app.state.dealer.playPicture(ALBUM[0]));
  await app.win();
  expect(await opened()).toBe('3x3');
});

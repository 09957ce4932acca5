import { describe, expect, test, vi } from 'vitest';
import { ALBUM, photoPuzzles } from '../../shared/album.ts';
import { challengeOf } from '../../shared/challenge/challenge.ts';
import { encodeChallenge } from '../../shared/challenge/code.ts';
import { dailyBoard } from '../../shared/puzzle/daily.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { localDay } from '../../shared/records/days.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';

useWindowlessApps();

const SIZE = { size: { width: 3, height: 3 } };
const START = '1 2 3/4 5 6/0 7 8';
const BOARD = parseBoard(START);
const CODE = encodeChallenge(challengeOf({ id: 'a', origin: 'custom', start: START, log: 'L0L9' }, 'Ann'));
const DAY = localDay(new Date());

const RANDOM = { name: 'random' };
const GIVEN = { name: 'given' };
const PHOTO = { name: 'album', picture: 'photo-1', level: 'medium' };
const USUAL = 'usual';
const speed = (event) => ({ name: 'speed', event, size: '3x3' });
const attempt = (event, isRanked = false) => ({
  deal: ({ dealer }) => dealer.deal({ speed: true, speedEvent: event }),
  kind: speed(event),
  isRanked,
  hasResult: false,
  asks: false,
  newGame: speed(event),
  next: speed(event),
  restart: { ...speed(event), isRetry: true },
});

/** "Kinds of game", as the design has it. Unless it says otherwise: a result, a question, and a given board on Restart. */
const KINDS = {
  random: {
    deal: ({ dealer }) => dealer.dealOrdinary({}),
    kind: RANDOM,
    isRanked: true,
    newGame: RANDOM,
    next: RANDOM,
  },
  medium: {
    deal: ({ dealer }) => dealer.dealOrdinary({ difficulty: 'medium' }),
    kind: { name: 'graded', level: 'medium' },
    newGame: { name: 'graded', level: 'medium' },
    next: { name: 'graded', level: 'medium' },
  },
  pasted: { deal: ({ dealer }) => dealer.play({ name: 'given', by: 'text' }, BOARD), kind: GIVEN },
  daily: {
    deal: ({ dealer }) => dealer.play({ name: 'daily', day: DAY, attempt: 'first' }, dailyBoard(DAY, 3)),
    kind: { name: 'daily', attempt: 'first' },
    isRanked: true,
    restart: { name: 'daily', attempt: 'again' },
  },
  race: {
    deal: ({ dealer }) => dealer.play({ name: 'race', challenge: CODE }, BOARD),
    kind: { name: 'race', challenge: CODE },
    restart: { name: 'race', challenge: CODE },
  },
  album: {
    deal: ({ dealer }) => dealer.playPicture(ALBUM[0]),
    kind: { name: 'album', picture: 'cat' },
    asks: false,
    newGame: { name: 'album', picture: 'cat' },
    next: { name: 'album', picture: 'garden' },
    restart: { name: 'album', picture: 'cat' },
  },
  photo: {
    deal: ({ dealer }) => dealer.playPicture(photoPuzzles(PHOTO.picture, 1)[1]),
    kind: PHOTO,
    asks: false,
    newGame: PHOTO,
    next: { page: 'album' },
    restart: PHOTO,
  },
  single: attempt('single', true),
  relay: attempt('relay'),
  marathon: attempt('marathon5'),
  blindfold: attempt('blindfold'),
};

async function begin(deal, settings = {}) {
  const app = await WindowlessApp.start();
  await app.does(app.state.players.add('Ann'));
  await app.does(app.state.dealer.deal({ ...SIZE, ...settings }));
  await app.does(deal(app.state));
  return app;
}

async function winAll(app) {
  do await app.win();
  while (!app.game.won);
  await app.does(app.state.session.end());
}

async function switchAndBack(app) {
  const { players } = app.state;
  const ann = players.id.get();
  await app.does(players.add('Bob'));
  expect([app.kind, app.game.moves]).toEqual([RANDOM, 0]);
  await app.does(players.switchTo(ann));
}

const AWAY = {
  'a relaunch': (app) => app.restart(),
  'a kill': (app) => app.kill(),
  'a switch of player': switchAndBack,
};

describe.each([
  ['off', {}, RANDOM],
  ['on', { speed: true, speedEvent: 'marathon10' }, speed('marathon10')],
])('with Speed Session %s', (_, settings, usual) => {
  describe.each(Object.keys(KINDS))('%s', (name) => {
    const row = {
      isRanked: false,
      hasResult: true,
      asks: true,
      newGame: USUAL,
      next: USUAL,
      restart: GIVEN,
      ...KINDS[name],
    };
    const meant = (deal) => (deal === USUAL ? usual : deal);

    test('is won, and Next follows', async () => {
      const app = await begin(row.deal, settings);
      await winAll(app);
      const { wins, dealer, navigation } = app.state;
      expect(wins.onScreen.get() !== undefined).toBe(row.hasResult);
      expect(app.solves.current.get().map(({ isDnf }) => isDnf)).toEqual(row.hasResult ? [] : [false]);
      expect(await app.bridge.topScores({ size: '3x3', order: 'moves' })).toHaveLength(row.isRanked ? 1 : 0);
      await app.does(dealer.next());
      expect(navigation.top.get() ?? app.kind).toMatchObject(meant(row.next));
    });

    test('is restarted, and left for a New Game', async () => {
      const app = await begin(row.deal, settings);
      const { dealer } = app.state;
      const { start } = app.game;
      await app.move(5);
      app.dialogs.agrees = false;
      await app.does(dealer.newGame());
      // A new game that is dealt in another place ends none, and has nothing to ask.
      const waits = row.newGame === USUAL;
      const asks = row.asks && !waits;
      expect(app.dialogs.asked).toEqual(asks ? ['Leave this game?'] : []);
      if (asks) expect([app.game.start, app.game.moves]).toEqual([start, 5]);
      app.dialogs.agrees = true;
      if (asks) await app.does(dealer.newGame());
      expect([app.kind, app.game.moves]).toMatchObject([meant(row.newGame), 0]);
      expect(app.state.unfinished.waiting.get()).toMatchObject(waits ? [{ kind: row.kind }] : []);

      await app.does(row.deal(app.state));
      const again = app.game.start;
      await app.move();
      await app.does(dealer.restart());
      expect([app.kind, app.game.start, app.game.moves]).toMatchObject([row.restart, again, 0]);
    });

    test('keeps its kind, untouched or under way, through a relaunch, a kill and a switch of player', async () => {
      const app = await begin(row.deal, settings);
      for (const moves of [0, 3]) {
        if (moves > 0) await app.move(moves);
        for (const goAway of Object.values(AWAY)) {
          const { id } = app.game;
          await goAway(app);
          expect([app.kind, app.game.id, app.game.moves]).toMatchObject([row.kind, id, moves]);
          expect(app.state.session.paused.get()).toBe(moves > 0 || name === 'blindfold');
          expect(app.state.session.isBlind.get()).toBe(moves > 0 && name === 'blindfold');
        }
      }
    });
  });
});

describe('a speed attempt', () => {
  test.each(Object.keys(AWAY))('goes on between its boards after %s, under one clock', async (away) => {
    const app = await begin(KINDS.relay.deal);
    await app.move();
    vi.advanceTimersByTime(2000);
    await app.win();
    await app.does(app.state.session.pauseIfUnderWay());
    const clockMs = app.state.session.clockMs();
    await AWAY[away](app);
    vi.advanceTimersByTime(3000);
    expect([app.game.board.width, app.solves.all.get(), clockMs > 2000]).toEqual([2, [], true]);
    expect(app.state.session.clockMs()).toBeCloseTo(clockMs, -1);
    await app.win();
    const [{ isDnf, timeMs, splits, boards }] = app.solves.current.get();
    expect([isDnf, boards.length, splits[0] + splits[1]]).toEqual([false, 2, timeMs]);
    expect(timeMs).toBeCloseTo(clockMs, -2);
  });

  test.each(['single', 'relay', 'blindfold'])('that fails keeps its moves: %s', async (event) => {
    const app = await begin(KINDS[event].deal);
    await app.move(4);
    const { log } = app.game;
    await app.does(event === 'blindfold' ? app.state.session.end() : app.state.dealer.newGame());
    await app.restart();
    expect(app.solves.current.get()).toMatchObject([{ isDnf: true, moves: 4, boards: [{ log }] }]);
    expect(app.game.moves).toBe(0);
  });

  test('is a DNF from its first help, and then ends with a result', async () => {
    const app = await begin(KINDS.relay.deal);
    await app.move(2);
    app.state.session.markHelped();
    await app.win();
    expect(app.state.wins.onScreen.get().game.board.width).toBe(3);
    expect(app.solves.current.get()).toMatchObject([{ isDnf: true, moves: 2 }]);
  });

  test('under a blindfold runs from the deal until it is taken off', async () => {
    const app = await begin(KINDS.blindfold.deal);
    vi.advanceTimersByTime(2000);
    await app.win();
    expect([app.state.session.isBlind.get(), app.solves.current.get()]).toEqual([true, []]);
    vi.advanceTimersByTime(1000);
    await app.does(app.state.session.end());
    await app.restart();
    expect(app.solves.current.get()).toMatchObject([{ isDnf: false, timeMs: expect.closeTo(3000, -3) }]);
  });

  test('under a blindfold goes on past the solved board, and counts as it stands at the end', async () => {
    for (const [steps, isDnf] of [
      ['D', true],
      ['DU', false],
    ]) {
      const app = await begin(KINDS.blindfold.deal);
      await app.win();
      const { moves } = app.game;
      for (const step of steps) app.state.session.slide(step);
      expect(app.game.moves).toBe(moves + steps.length);
      await app.does(app.state.session.end());
      await app.restart();
      expect(app.solves.current.get()).toMatchObject([{ isDnf, moves: moves + steps.length }]);
    }
  });

  test('begins a new session after four hours without a solve, even on a board dealt before them', async () => {
    const app = await begin(KINDS.single.deal);
    const sessionSizes = [];
    for (const hours of [0, 3, 3, 5, 1]) {
      vi.setSystemTime(Date.now() + hours * 3_600_000);
      await app.win();
      sessionSizes.push(app.solves.current.get().length);
      await app.does(app.state.dealer.newGame());
    }
    expect([sessionSizes, app.solves.all.get().length]).toEqual([[1, 2, 3, 1, 2], 5]);
  });

  test('belongs to a session of its own event and size', async () => {
    const app = await begin(KINDS.single.deal);
    await app.win();
    const first = app.kind.sessionBegan;
    await app.does(
      app.state.dealer.deal({
        size: { width: 2, height: 2 },
        speedSessions: { ...app.state.settings.get().speedSessions, 'single 2x2': 5 },
      }),
    );
    await app.win();
    await app.does(app.state.dealer.deal(SIZE));
    expect([app.kind.sessionBegan, app.solves.current.get().length]).toEqual([first, 1]);
  });
});

test('Restart leaves an untouched deal ranked', async () => {
  const app = await begin(KINDS.random.deal);
  await app.does(app.state.dealer.restart());
  expect([app.kind, app.game.origin]).toEqual([RANDOM, 'random']);
});

test('a win is shown only once it is stored, and its first 4×4 goes to whoever signs', async () => {
  const app = await begin(({ dealer }) => dealer.deal({ size: { width: 4, height: 4 } }));
  const { wins, players } = app.state;
  const winning = app.win();
  expect([app.game.won, wins.onScreen.get()]).toEqual([true, undefined]);
  await winning;
  const ann = players.id.get();
  await app.does(wins.sign(wins.onScreen.get(), 'Bob'));
  expect(wins.onScreen.get()).toMatchObject({ isFirst4x4: true, score: { name: 'Bob' } });
  await app.does(players.switchTo(ann));
  await app.win();
  expect(wins.onScreen.get()).toMatchObject({ isFirst4x4: true, score: { name: 'Ann' } });
});

test('an unfinished game behind a signed result is never left unasked', async () => {
  const app = await begin(KINDS.random.deal);
  const { wins, players, dealer } = app.state;
  await app.move();
  const { id } = app.game;
  await app.does(players.add('Bob'));
  await app.win();
  await app.does(wins.sign(wins.onScreen.get(), 'ann'));
  app.dialogs.agrees = false;
  await app.does(dealer.newGame());
  expect([app.dialogs.asked, app.game.id]).toEqual([['Leave this game?'], id]);
});

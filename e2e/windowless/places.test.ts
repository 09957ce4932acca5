import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { exportBackup } from '../../main/backup/export.ts';
import { describeUnfinished } from '../../renderer/ui/game-words.ts';
import { placeOfSaved, summaryOf } from '../../shared/saved-game.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';
import { CARDS, NEW_GAMES, SMALL } from './doors.test-helper.ts';

useWindowlessApps();

const LEAVE = 'Leave this game?';
const PRACTICE = 'Make your unfinished game practice?';
const GIVEN = { name: 'given', by: 'text' };
const RELAY = { event: 'relay', size: '3x3' };

const shown = (games) => games.map((game) => [placeOfSaved(game), game.record.id, game.record.log]);
const gamesOf = (app) => shown(app.state.unfinished.all());
const visit = (app, card) => app.does(CARDS[card].open(app));
const abandoned = (app) =>
  app.profile.database.read(({ sql }) => sql.column(`SELECT id FROM games WHERE outcome = 'abandoned'`));

/** Ann has made five moves behind each of these cards, in turn. */
async function begunIn(...cards: string[]) {
  const app = await WindowlessApp.start();
  await app.does(app.state.players.add('Ann'));
  await app.does(app.state.dealer.deal(SMALL));
  await begin(app, cards);
  return app;
}

async function begin(app: WindowlessApp, cards: string[]) {
  for (const card of cards) {
    await visit(app, card);
    await app.move(5);
  }
}

/** Nothing reads of a database without its first page, so only a copy can bring anything back. */
function loseFirstPage(folder: string) {
  const path = join(folder, 'games.sqlite');
  fs.writeFileSync(path, fs.readFileSync(path).fill(0, 0, 4096));
}

async function recoverDuringPlay(app: WindowlessApp) {
  app.profile.database.read(({ sql }) => sql.all('PRAGMA wal_checkpoint(TRUNCATE)'));
  loseFirstPage(app.folder);
  await app.does(app.profile.database.repair());
  expect(app.storageNotices).toMatchObject([{ kind: 'games-restored' }]);
}

async function backupOf(app: WindowlessApp) {
  const path = join(app.folder, 'backup.jsonl');
  await app.does(exportBackup(app.profile, path));
  return new Uint8Array(fs.readFileSync(path));
}

/** Takes the games that `wants` accepts, and gives all that were offered. */
async function importInto(app: WindowlessApp, bytes, wants = (_offer) => true) {
  await app.does(app.bridge.useDroppedFile(bytes));
  const offers = (await app.bridge.previewImport(undefined)).value.offers.flatMap(({ games }) => games);
  const games = offers.filter(wants).map(({ id }) => id);
  await app.does(
    app.state.players.show((await app.bridge.commitImport({ settings: [], games })).value.household),
  );
  return offers;
}

describe('a game in every place', () => {
  const everywhere = () => begunIn(...Object.keys(CARDS));
  const AWAY = {
    'a relaunch': (app) => app.restart(),
    'a kill': (app) => app.kill(),
    async 'a switch of player'(app) {
      const ann = app.state.players.id.get();
      await app.does(app.state.players.add('Bob'));
      expect(gamesOf(app)).toEqual([]);
      await app.does(app.state.players.switchTo(ann));
    },
    async 'a merge into a newcomer'(app) {
      const ann = app.state.players.current.get();
      await app.does(app.state.players.add('Bob'));
      await app.does(app.removals.merge(ann, app.state.players.current.get()));
    },
    async 'a lock'(app) {
      app.lock();
      for (const card of Object.keys(CARDS)) await visit(app, card);
      await app.unlock();
      await app.restart();
    },
    async 'a recovery at the start'(app) {
      await app.restart(loseFirstPage);
      expect(app.storageNotices).toMatchObject([{ kind: 'games-restored' }]);
    },
    async 'a recovery during play, with no copy'(app) {
      await recoverDuringPlay(app);
      await app.restart();
    },
  };

  test.each(Object.keys(AWAY))('outlasts %s, in its order, and each card continues its own', async (away) => {
    const app = await everywhere();
    const before = gamesOf(app);
    expect(before.map(([place]) => place)).toEqual(
      Object.values(CARDS)
        .map(({ place }) => place)
        .toReversed(),
    );
    await AWAY[away](app);
    expect(gamesOf(app)).toEqual(before);
    for (const card of Object.keys(CARDS)) {
      await visit(app, card);
      expect([app.state.session.place.get(), app.game.moves, app.state.session.isRunning.get()]).toEqual([
        CARDS[card].place,
        5,
        true,
      ]);
    }
    expect([gamesOf(app), app.dialogs.asked, abandoned(app)]).toEqual([before, [], []]);
  });

  test('moves to another computer with a backup', async () => {
    const app = await everywhere();
    const other = await WindowlessApp.start();
    await importInto(other, await backupOf(app));
    expect(gamesOf(other)).toEqual(gamesOf(app));
    expect(await importInto(other, await backupOf(app))).toEqual([]);
  });

  test.each(Object.keys(NEW_GAMES))('loses to %s only the game of that place', async (door) => {
    const app = await everywhere();
    await visit(app, 'daily');
    const { place, open } = NEW_GAMES[door];
    const before = gamesOf(app);
    if (place !== 'album') {
      app.dialogs.agrees = false;
      await app.does(open(app));
      expect([app.dialogs.asked, gamesOf(app)]).toEqual([[LEAVE], before]);
    }
    app.dialogs.agrees = true;
    await app.does(open(app));
    expect(app.dialogs.asked).toHaveLength(place === 'album' ? 0 : 2);
    await app.restart();
    const others = (games) => games.filter(([each]) => each !== place);
    expect([others(gamesOf(app)), app.game.moves]).toEqual([others(before), 0]);
    expect(abandoned(app)).toEqual(
      before.filter(([each]) => each === place && place === 'ordinary').map(([, id]) => id),
    );
  });

  test.each(Object.keys(CARDS))('keeps %s in its place after Restart, and after help', async (card) => {
    const app = await everywhere();
    const places = () =>
      gamesOf(app)
        .map(([place]) => place)
        .toSorted();
    const before = places();
    await visit(app, card);
    const { start } = app.game;
    await app.does(app.state.dealer.restart());
    for (const change of [() => app.move(), () => app.state.session.markHelped()]) {
      await app.does(change());
      await visit(app, card === 'daily' ? 'album' : 'daily');
      await app.restart();
      await visit(app, card);
      expect([places(), app.game.start, app.game.moves]).toEqual([before, start, 1]);
    }
  });
});

test('a recovery from an older copy keeps the games as they are now, and those of the other player', async () => {
  const app = await begunIn('ordinary', 'daily');
  const ann = app.state.players.id.get();
  const anns = gamesOf(app);
  await app.does(app.state.players.add('Bob'));
  await begin(app, ['ordinary', 'album']);
  await app.restart();
  await begin(app, ['album', 'opened']);
  await app.does(app.state.dealer.deal(SMALL));
  await app.move(3);
  const bobs = gamesOf(app);
  expect(bobs).toHaveLength(3);

  await recoverDuringPlay(app);
  await app.restart();
  expect(gamesOf(app)).toEqual(bobs);
  await app.does(app.state.players.switchTo(ann));
  expect(gamesOf(app)).toEqual(anns);
});

test('a recovery that loses a new player ends no game of another', async () => {
  const app = await begunIn('ordinary', 'album');
  const ann = app.state.players.id.get();
  const anns = gamesOf(app);
  await app.restart();
  await app.does(app.state.players.add('Bob'));
  await begin(app, ['album', 'ordinary']);
  const bobs = gamesOf(app);

  await recoverDuringPlay(app);
  await app.restart();
  expect([app.profile.players.household().players.map(({ name }) => name), gamesOf(app)]).toEqual([
    ['Ann', 'Bob'],
    bobs,
  ]);
  await app.does(app.state.players.switchTo(ann));
  expect([gamesOf(app), abandoned(app)]).toEqual([anns, []]);
});

test('a waiting game’s clock stands still', async () => {
  const app = await begunIn('ordinary');
  const clockMs = app.state.session.clockMs();
  await begin(app, ['daily']);
  vi.advanceTimersByTime(4000);
  await visit(app, 'ordinary');
  expect(app.state.session.clockMs()).toBeCloseTo(clockMs, -2);
});

test('a board that was opened waits though it has no move, and a fresh deal does not', async () => {
  const app = await begunIn();
  for (const card of ['opened', 'speed', 'daily', 'album']) await visit(app, card);
  await app.restart();
  expect((await app.bridge.household()).games.map(placeOfSaved)).toEqual(['album', 'open']);
});

test('Next continues the ordinary game that waits, and Play the game last played', async () => {
  const app = await begunIn('ordinary', 'opened', 'album', 'daily');
  const { dealer, session } = app.state;
  const after = async (act) => {
    await app.win();
    await app.does(act());
    return [session.place.get(), app.game.moves];
  };
  expect(await after(() => dealer.next())).toEqual(['ordinary', 5]);
  expect(await after(() => dealer.playOn())).toEqual(['album', 5]);
  expect(await after(() => dealer.playOn())).toEqual(['open', 5]);
  expect(await after(() => dealer.playOn())).toEqual(['ordinary', 0]);
  expect(app.dialogs.asked).toEqual([]);
});

test('New Game in an ordinary game deals another like it, whatever was played between', async () => {
  const app = await begunIn('ordinary', 'speed');
  await visit(app, 'ordinary');
  await app.does(app.state.dealer.newGame());
  expect([app.kind.name, app.game.start]).toMatchObject(['random', SMALL.size]);
  expect(gamesOf(app).map(([place]) => place)).toEqual(['speed']);
});

describe('a waiting speed attempt', () => {
  async function onSecondBoard() {
    const app = await begunIn('speed');
    await app.win();
    return app;
  }

  test('is in no list until it ends, and keeps its session', async () => {
    const app = await onSecondBoard();
    const { sessionBegan } = app.kind;
    expect(describeUnfinished(summaryOf(app.state.session.saved()))).toMatch(
      /^Relay, board 2 of 2, 2×2, \d+ moves/,
    );
    await begin(app, ['daily']);
    vi.setSystemTime(Date.now() + 10 * 3_600_000);
    await app.restart();
    const history = () => app.bridge.historyPage({ size: '3x3', ofEveryone: true, offset: 0, count: 9 });
    expect([await app.bridge.solves(RELAY), await history()]).toEqual([[], []]);
    await visit(app, 'speed');
    await app.win();
    expect(await history()).toHaveLength(1);
    expect(await app.bridge.solves(RELAY)).toMatchObject([{ isDnf: false, session: sessionBegan }]);
  });

  test('is asked about once a board is solved', async () => {
    const app = await onSecondBoard();
    app.dialogs.agrees = false;
    await app.does(app.state.dealer.newGame());
    expect([app.dialogs.asked, app.kind.earlier.length]).toEqual([[LEAVE], 1]);
  });

  test('is a DNF with all its moves when a new attempt ends it off screen', async () => {
    const app = await begunIn('speed', 'daily');
    await app.does(NEW_GAMES.newAttempt.open(app));
    expect(app.solves.current.get()).toMatchObject([{ isDnf: true, moves: 5 }]);
  });

  test('goes on from the later board that a backup has, and nothing ends', async () => {
    const app = await begunIn('speed');
    const other = await WindowlessApp.start();
    await importInto(other, await backupOf(app));
    await app.win();
    expect(await importInto(other, await backupOf(app))).toMatchObject([{ replaces: undefined }]);
    expect([gamesOf(other), await other.bridge.solves(RELAY)]).toEqual([gamesOf(app), []]);
  });
});

describe.each(['start', 'board'])('opening the %s of a ranked game', (position) => {
  const WAYS = {
    'to play it': (dealer, board) => dealer.play(GIVEN, board),
    'for its solution': (dealer, board) => dealer.mayStudy(board),
  };

  test.each(
    Object.keys(WAYS).flatMap((way) => [
      [way, 'waits'],
      [way, 'is on screen'],
    ]),
  )('%s makes that game practice, after a question, when it %s', async (way, where) => {
    const app = await begunIn('daily');
    const board = app.game[position];
    if (where === 'waits') await begin(app, ['album']);
    const before = gamesOf(app);
    app.dialogs.agrees = false;
    await app.does(WAYS[way](app.state.dealer, board));
    const isHelp = way === 'for its solution' && where === 'is on screen';
    expect([app.dialogs.asked, gamesOf(app)]).toEqual([
      [isHelp ? 'Take help in this game?' : PRACTICE],
      before,
    ]);

    app.dialogs.agrees = true;
    await app.does(WAYS[way](app.state.dealer, board));
    const { id } = app.game;
    await app.kill();
    expect(app.game.id).toBe(id);
    await visit(app, 'daily');
    expect([app.game.moves, app.state.session.rules.get().standing]).toEqual([5, 'practice']);
    await app.win();
    expect(await app.bridge.topScores({ size: '3x3', order: 'moves' })).toEqual([]);
  });
});

describe('where two games meet in one place', () => {
  test('a merge tells which stays, keeps all others, and can be undone', async () => {
    const app = await begunIn('ordinary', 'album', 'daily');
    const { players } = app.state;
    const ann = players.current.get();
    const anns = gamesOf(app);
    await app.does(players.add('Bob'));
    await begin(app, ['speed', 'daily']);
    const bob = players.current.get();
    const bobs = gamesOf(app);
    const daily = { kind: { name: 'daily' }, moves: 5 };
    expect(await players.gamesThatMeet(ann.id, bob.id)).toMatchObject([{ stays: daily, ends: daily }]);
    await app.does(app.removals.merge(ann, bob));
    expect([gamesOf(app), abandoned(app)]).toEqual([[...bobs, ...anns.slice(1)], [anns[0][1]]]);

    await app.does(app.notices.undo(app.notices.shown.get().at(-1)));
    expect([gamesOf(app), abandoned(app)]).toEqual([bobs, []]);
    await app.does(players.switchTo(ann.id));
    expect(gamesOf(app)).toEqual(anns);
  });

  test('an import tells when two of its players, who are one here, bring a game each to one place', async () => {
    const there = await begunIn();
    const { players } = there.state;
    const ann = players.id.get();
    await there.does(players.add('Anna'));
    const here = await WindowlessApp.start();
    await importInto(here, await backupOf(there));
    await here.does(
      here.state.players.show(await here.bridge.mergePlayers({ from: players.id.get(), into: ann })),
    );

    await begin(there, ['opened']);
    const annas = there.game.id;
    await there.does(players.switchTo(ann));
    await begin(there, ['opened']);
    await there.move(2);
    const offers = await importInto(here, await backupOf(there), ({ meets }) => !meets);
    expect(offers).toMatchObject([
      { id: there.game.id, meets: undefined },
      { id: annas, meets: { moves: 7 } },
    ]);
    expect([gamesOf(here), abandoned(here)]).toEqual([gamesOf(there), []]);
  });

  test('an import names the one that would end, and takes each game only if it is wanted', async () => {
    const there = await begunIn('ordinary', 'album');
    const here = await begunIn('ordinary', 'opened');
    const [album, ordinary] = gamesOf(there);
    const before = gamesOf(here);
    const offers = await importInto(here, await backupOf(there), ({ replaces }) => !replaces);
    expect(offers).toMatchObject([{ replaces: undefined }, { replaces: { size: '3x2', moves: 5 } }]);
    expect(gamesOf(here)).toEqual([...before, album]);
    await importInto(here, await backupOf(there));
    expect([gamesOf(here), abandoned(here)]).toEqual([[before[0], album, ordinary], [before[1][1]]]);
  });
});

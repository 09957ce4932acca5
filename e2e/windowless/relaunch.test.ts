import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportBackup } from '../../main/backup/export.ts';
import { challengeOf } from '../../shared/challenge/challenge.ts';
import { encodeChallenge } from '../../shared/challenge/code.ts';
import { dailyBoard } from '../../shared/puzzle/daily.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';

useWindowlessApps();

const SMALL = { size: { width: 3, height: 3 } };
const START = '1 2 3/4 5 6/0 7 8';

async function begin(settings = {}) {
  const app = await WindowlessApp.start();
  await app.does(app.state.dealer.deal({ ...SMALL, ...settings }));
  return app;
}

const topTen = (app) => app.bridge.topScores({ size: '3x3', order: 'moves' });

test('a custom size and a picture are remembered', async () => {
  const chosen = { size: { width: 7, height: 2 }, picture: 'reef' };
  const app = await begin(chosen);
  await app.restart();
  expect(app.game.board).toMatchObject(chosen.size);
  expect(app.state.settings.get()).toMatchObject(chosen);
});

test('a practice win ends being a newcomer for good', async () => {
  const app = await begin();
  await app.does(app.state.dealer.play({ name: 'given', by: 'text' }, parseBoard(START)));
  expect(app.state.players.hasWon.get()).toBe(false);
  await app.win();
  await app.restart();
  expect(app.state.players.hasWon.get()).toBe(true);
});

test('a win that a kill leaves unsigned is in the top 10, and a new game is dealt', async () => {
  const app = await begin();
  await app.win();
  const { id, moves } = app.game;
  await app.kill();
  expect([app.game.moves, await topTen(app)]).toMatchObject([0, [{ id, moves }]]);
});

test('a renamed player and a removed score stay so', async () => {
  const app = await begin();
  const { players, dealer } = app.state;
  for (const name of ['A', 'B']) {
    await app.does(players.add(name));
    await app.does(dealer.deal(SMALL));
    await app.win();
  }
  const [a, b] = (await topTen(app)).toSorted((one, other) => one.name.localeCompare(other.name));
  await app.does(players.rename(a.playerId, 'Ada'));
  await app.does(app.removals.remove('score', b.id));
  await app.restart();
  expect(await topTen(app)).toMatchObject([{ id: a.id, name: 'Ada' }]);
});

test('a Daily Puzzle stays tried, whether it was won and signed or was left', async () => {
  const app = await begin();
  const { dealer, wins } = app.state;
  const days = ['2030-03-01', '2030-03-02', '2030-03-03'];
  const play = (day) => app.does(dealer.play({ name: 'daily', day, attempt: 'first' }, dailyBoard(day)));
  await play(days[0]);
  await app.win();
  await app.does(wins.sign(wins.onScreen.get(), 'Ann'));
  await play(days[1]);
  await app.move();
  await app.does(dealer.newGame());
  await app.restart();
  const tried = await Promise.all(days.map((day) => app.bridge.triedDaily({ day, size: '4x4' })));
  expect(tried).toEqual([true, true, false]);
});

test('a finished race keeps its rival', async () => {
  const app = await begin();
  const challenge = encodeChallenge(
    challengeOf({ id: 'a', origin: 'custom', start: START, log: 'L0L9' }, 'Ann'),
  );
  await app.does(app.state.dealer.play({ name: 'race', challenge }, parseBoard(START)));
  await app.win();
  const { id } = app.game;
  await app.restart();
  expect(await app.bridge.loadGame(id)).toMatchObject({ id, challenge });
});

test('a backup takes a speed session to another profile', async () => {
  const app = await begin({ speed: true });
  for (const isWon of [true, false, true]) {
    await (isWon ? app.win() : app.move());
    await app.does(app.state.dealer.newGame());
  }
  const solves = app.solves.current.get();
  expect(solves.map(({ isDnf }) => isDnf)).toEqual([false, true, false]);
  const path = join(app.folder, 'backup.jsonl');
  await app.does(exportBackup(app.profile, path));

  const other = await WindowlessApp.start();
  await other.does(other.bridge.useDroppedFile(new Uint8Array(fs.readFileSync(path))));
  const names = (await other.bridge.previewImport(undefined)).value.offers.map(({ player }) => player);
  const { household } = (await other.bridge.commitImport({ settings: names, games: [] })).value;
  await other.does(other.state.players.show(household));
  expect(other.solves.current.get()).toEqual(solves);
});

test('only a player’s own unaided wins of a size end their learning', async () => {
  const app = await WindowlessApp.start();
  const { dealer, session, players } = app.state;
  for (const isHelped of [false, true, false]) {
    await app.does(dealer.dealOrdinary({ size: { width: 3, height: 3 }, difficulty: 'easy' }));
    if (isHelped) session.markHelped();
    await app.win();
  }
  await app.does(dealer.newGame());
  await app.move(2);
  await app.does(dealer.newGame());
  expect(await app.bridge.unaidedWins('3x3')).toBe(2);
  expect(await app.bridge.unaidedWins('4x4')).toBe(0);
  await app.does(players.add('Bob'));
  await app.does(players.add('Cy'));
  expect(await app.bridge.unaidedWins('3x3')).toBe(0);
});

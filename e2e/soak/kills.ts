// Kills the real app again and again on one profile: npm run soak:kills -- [--kills=100] [--seed=1]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import type { Bridge } from '../../shared/ipc.ts';
import { type GameRecord, replay } from '../../shared/puzzle/game-record.ts';
import { seededRandom } from '../../shared/random.ts';
import { TABLE_LENGTH } from '../../shared/records/ranking.ts';
import { parseObject } from '../../shared/records/schemas.ts';
import { launchApp, type Running } from '../support/launch.ts';
import { smallBoardProfile, topScores } from '../support/profile.ts';
import { type Moment, MOMENTS, playAndKill, type Seen } from './kill-moments.ts';

const MOST_PLAY_LOST_MS = 1000;

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const kills = Number(values.kills);
const seed = Number(values.seed);
assert(
  Number.isInteger(kills) && kills > 0 && Number.isInteger(seed),
  '--kills and --seed take whole numbers',
);

const profile = smallBoardProfile(fs.mkdtempSync(join(tmpdir(), 'fifteen-kills-')));

interface State {
  /** The history's wins, each proved by replay. */
  readonly wins: readonly { id: string; moves: number }[];
  /** Of the game on screen. */
  readonly moves: number;
}

function assertFilesWhole(): void {
  for (const name of fs.readdirSync(profile)) {
    assert(!name.includes('.damaged-'), `${name} was set aside`);
    if (/^(settings|leaderboard)\..*json$/.test(name))
      assert(parseObject(fs.readFileSync(join(profile, name), 'utf8')), `${name} is damaged`);
  }
}

/** After the restart, so that it is the app that meets what the kill left. This Node may have no SQLite. */
async function assertDatabasesWhole({ app }: Running): Promise<void> {
  for (const name of fs.readdirSync(profile).filter((each) => each.endsWith('.sqlite'))) {
    const verdict = await app.evaluate(
      (_, path) => {
        const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, { readOnly: true });
        try {
          return database.prepare('PRAGMA integrity_check').get()?.integrity_check;
        } finally {
          database.close();
        }
      },
      join(profile, name),
    );
    assert.equal(verdict, 'ok', `${name} is damaged`);
  }
}

/** Oldest first. A top-10 row that was put back without its game is not among them. */
function storedRecords({ page }: Running): Promise<(GameRecord | undefined)[]> {
  return page.evaluate(async () => {
    const bridge = Reflect.get(window, 'fifteen') as Bridge;
    const records = [];
    for (;;) {
      const games = await bridge.historyPage({
        ofEveryone: true,
        size: '3x3',
        offset: records.length,
        count: 100,
      });
      if (games.length === 0) return records.toReversed();
      for (const { id } of games) records.push(await bridge.loadGame(id));
    }
  });
}

async function stateOf(running: Running): Promise<State> {
  const games = (await storedRecords(running)).map((record) => record && replay(record));
  assert(games.every(Boolean), 'A stored game does not replay');
  return {
    wins: games.flatMap((game) => (game?.won ? { id: game.id, moves: game.moves } : [])),
    moves: Number((await running.page.getByTestId('moves').textContent())?.replace(/\D/g, '')),
  };
}

/** Returns the age, at the kill, of the oldest move that it cost. */
async function assertNothingLost(
  { page }: Running,
  before: State,
  seen: Seen,
  after: State,
): Promise<number> {
  assert.deepEqual(after.wins.slice(0, before.wins.length), before.wins, 'An earlier win was lost');
  const [win, ...repeats] = after.wins.slice(before.wins.length);
  assert.deepEqual(repeats, [], 'A win was recorded twice');
  if (!win) {
    assert.notEqual(seen.win, 'shown', 'A win that the window had shown was lost');
    assert(after.moves >= before.moves, 'Moves from an earlier run were lost');
    const lostMs = seen.moveAgesMs[after.moves - before.moves] ?? 0;
    assert(lostMs <= MOST_PLAY_LOST_MS, `${Math.round(lostMs)} ms of play were lost`);
    return lostMs;
  }
  assert.equal(win.moves, before.moves + seen.moveAgesMs.length, 'The win has the wrong number of moves');
  assert.equal(after.moves, 0, 'A game that was won came back');
  const row = (await topScores(page, '3x3')).find(({ id }) => id === win.id);
  assert(row, 'The win is not in the top 10');
  if (seen.name) assert.equal(row.name, seen.name, 'A name that the window had shown was lost');
  return 0;
}

/** So that every win is asked for a name. */
async function makeRoomInTopTen({ page }: Running): Promise<void> {
  if ((await topScores(page, '3x3')).length < TABLE_LENGTH) return;
  await page.evaluate(() =>
    (Reflect.get(window, 'fifteen') as Bridge).remove({ kind: 'table', subject: '3x3' }),
  );
}

const random = seededRandom(seed);
const moments = Object.keys(MOMENTS) as Moment[];
const rounds: { moment: Moment; shown: boolean; recorded: boolean; lostMs: number }[] = [];
let running = await launchApp({ profile });
try {
  let state = await stateOf(running);
  while (rounds.length < kills) {
    const moment = moments[random(moments.length)];
    console.log(`Kill ${rounds.length + 1}: ${moment}`);
    await makeRoomInTopTen(running);
    const seen = await playAndKill(running, moment, random);
    assertFilesWhole();
    running = await launchApp({ profile });
    await assertDatabasesWhole(running);
    const after = await stateOf(running);
    const lostMs = await assertNothingLost(running, state, seen, after);
    rounds.push({
      moment,
      shown: seen.win === 'shown',
      recorded: after.wins.length > state.wins.length,
      lostMs,
    });
    state = after;
  }
  assertFilesWhole();
} catch (error) {
  console.error(`Failed after ${rounds.length} kills. The profile is kept in ${profile}`);
  throw error;
} finally {
  await running.app.close();
}
await removeFolder(profile);

const summary = (some: typeof rounds): Record<string, number> => ({
  kills: some.length,
  'wins shown': some.filter(({ shown }) => shown).length,
  'wins kept': some.filter(({ recorded }) => recorded).length,
  'most play lost, ms': Math.round(Math.max(0, ...some.map(({ lostMs }) => lostMs))),
});
console.table({
  ...Object.fromEntries(
    moments.map((each) => [each, summary(rounds.filter(({ moment }) => moment === each))]),
  ),
  all: summary(rounds),
});
console.log(
  `${kills} kills with seed ${seed}: no shown win lost, at most a second of play, no file damaged.`,
);

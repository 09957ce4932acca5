// Kills the real app again and again on one profile: npm run soak:kills -- [--kills=100] [--seed=1]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Bridge } from '../../shared/ipc.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import { seededRandom } from '../../shared/random.ts';
import { readEvent, readRecord } from '../../main/storage/history-lines.ts';
import { TABLE_LENGTH } from '../../shared/records/ranking.ts';
import { parseObject } from '../../shared/records/schemas.ts';
import { launchApp, type Running } from '../support/launch.ts';
import { smallBoardProfile, storedText, topScores } from '../support/profile.ts';
import { type Moment, MOMENTS, playAndKill, type Seen } from './kill-moments.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
assert(
  Number.isInteger(kills) && kills > 0 && Number.isInteger(seed),
  '--kills and --seed take whole numbers',
);

const profile = smallBoardProfile(fs.mkdtempSync(join(tmpdir(), 'fifteen-kills-')));
const historyLines = (): string[] =>
  storedText(profile, 'history.jsonl').split('\n').slice(1).filter(Boolean);

interface State {
  /** The history's wins, each proved by replay. */
  readonly wins: readonly { id: string; moves: number }[];
  /** Of the game on screen. */
  readonly moves: number;
}

function assertFilesWhole(): void {
  for (const name of fs.readdirSync(profile)) {
    assert(!name.includes('.damaged-'), `${name} was set aside`);
    if (/^(settings|leaderboard|current-game)\..*json$/.test(name))
      assert(parseObject(storedText(profile, name)), `${name} is damaged`);
  }
  for (const line of historyLines()) assert(readEvent(line), `The history has a damaged line: ${line}`);
}

async function stateOf({ page }: Running): Promise<State> {
  // The answer comes once the start has caught the leaderboard up with the history.
  await topScores(page, '3x3');
  const games = historyLines()
    .flatMap((line) => readRecord(line) ?? [])
    .map((record) => replay(record));
  return {
    wins: games.flatMap((game) => (game?.won ? { id: game.id, moves: game.moves } : [])),
    moves: Number(await page.getByTestId('moves').textContent()),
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
    return seen.moveAgesMs[after.moves - before.moves] ?? 0;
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
  await page.evaluate(() => (Reflect.get(window, 'fifteen') as Bridge).clearScores('3x3'));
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
fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });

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
console.log(`${kills} kills with seed ${seed}: no finished game lost, no file damaged.`);

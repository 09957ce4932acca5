// What a long history costs: npm run bench:storage -- [start] [save] [progress] [copies] [--games=100000] [--rounds=N]
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import type { Bridge } from '../../shared/ipc.ts';
import { launchApp, launchArguments, type Running } from '../support/launch.ts';
import { startUpMs } from './app/start-up.ts';
import { percentile } from './solver/measure.ts';
import { addPhotos, playAnHour } from './storage/hour-of-play.ts';
import { longWin, writeLongHistory } from './storage/long-history.ts';
import { openProgress, scrollHistory } from './storage/progress-page.ts';

const { values: options, positionals } = parseArgs({
  options: { games: { type: 'string', default: '100000' }, rounds: { type: 'string' } },
  allowPositionals: true,
});
assert(
  Object.values(options).every((value) => /^[1-9]\d*$/.test(value)),
  '--games and --rounds take whole numbers above 0',
);
const games = Number(options.games);
const roundsOr = (usual: number): number => Number(options.rounds ?? usual);

/** Lets the start's own work end, as it has by the time a player does anything. */
const SETTLE_MS = 1500;
const WINS_IN_A_ROW = 40;

const scratch = mkdtempSync(join(tmpdir(), 'fifteen-bench-'));
const [empty, long] = ['empty-', 'long-'].map((name) => mkdtempSync(join(scratch, name)));

async function withApp<Value>(profile: string, work: (running: Running) => Promise<Value>): Promise<Value> {
  const running = await launchApp({ profile });
  try {
    await running.page.waitForTimeout(SETTLE_MS);
    return await work(running);
  } finally {
    await running.app.close();
  }
}

/** Measures the two profiles by turns, so that a change in the machine's pace meets both. */
async function compare(
  label: string,
  rounds: number,
  measure: (profile: string) => Promise<number>,
): Promise<void> {
  const ofEmpty: number[] = [];
  const ofLong: number[] = [];
  for (let round = 0; round < roundsOr(rounds); round++) {
    ofEmpty.push(await measure(empty));
    ofLong.push(await measure(long));
  }
  const base = percentile(ofEmpty, 50);
  const ms = percentile(ofLong, 50);
  console.log(`${label}\t${ms.toFixed(1)} ms\twith none ${base.toFixed(1)} ms\t${(ms / base).toFixed(2)}×`);
}

/** From the window's request to main's answer, which comes after `fsync`. */
function saveWinMs({ page }: Running): Promise<number> {
  return page.evaluate(async (record) => {
    const bridge = Reflect.get(window, 'fifteen') as Bridge;
    const { playing: player } = await bridge.household();
    const begun = performance.now();
    if (!(await bridge.finishGame({ player, record }))) throw new Error('The win was refused');
    return performance.now() - begun;
  }, longWin(20_000));
}

/** One win takes so little time that the machine's pace drowns it. */
async function saveWinsMs(running: Running): Promise<number> {
  const times = [];
  for (let win = 0; win < WINS_IN_A_ROW; win++) times.push(await saveWinMs(running));
  return percentile(times, 50);
}

/** To the board of a profile's first start, which migrates its history. It also fills Chromium's caches. */
async function firstStartMs(profile: string, expectedGames: number): Promise<number> {
  const begun = performance.now();
  const { app, page } = await launchApp({ profile });
  const ms = performance.now() - begun;
  try {
    const oldest = await page.evaluate(
      (offset) =>
        (Reflect.get(window, 'fifteen') as Bridge).historyPage({
          ofEveryone: true,
          size: '4x4',
          offset,
          count: 2,
        }),
      Math.max(0, expectedGames - 1),
    );
    assert.equal(oldest.length, Math.min(1, expectedGames), `The profile should hold ${expectedGames} games`);
    return ms;
  } finally {
    await app.close();
  }
}

const MEASURES: Record<string, () => Promise<void>> = {
  start: () =>
    compare('Start to a painted board', 11, (profile) => startUpMs({ args: launchArguments({ profile }) })),
  async save() {
    await compare('Saving the first win after a start', 15, (profile) => withApp(profile, saveWinMs));
    await compare(`Saving each of ${WINS_IN_A_ROW} wins`, 7, (profile) => withApp(profile, saveWinsMs));
  },
  async progress() {
    const runs = [];
    for (let round = 0; round < roundsOr(5); round++)
      runs.push(
        await withApp(long, async (running) => ({
          ...(await openProgress(running)),
          ...(await scrollHistory(running)),
        })),
      );
    const labels = {
      openMs: 'Opening Progress after a start',
      mainCpuMs: "Main's processor time for that",
      frameMs: 'Longest frame while scrolling the history',
      taskMs: 'Longest task over 50 ms while scrolling',
    };
    for (const [key, label] of Object.entries(labels)) {
      const values = runs.map((run) => Math.round(run[key as keyof typeof labels]));
      console.log(`${label}\tmedian ${percentile(values, 50)} ms\tworst ${Math.max(...values)} ms`);
    }
  },
  async copies() {
    await withApp(long, addPhotos);
    const { copies, bytes, longestWaitMs } = await withApp(long, playAnHour);
    console.log(`Copies in an hour of play, with 20 photos\t${copies}\t${(bytes / 1e6).toFixed(1)} MB`);
    console.log(`Longest wait of a result for its copy\t${(longestWaitMs / 60_000).toFixed(1)} min`);
  },
};

try {
  const names = positionals.length > 0 ? positionals : Object.keys(MEASURES);
  const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown)
    throw new Error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(', ')}.`);
  writeLongHistory(long, games);
  console.log(`With ${games.toLocaleString('en')} games`);
  const base = await firstStartMs(empty, 0);
  const ms = await firstStartMs(long, games);
  console.log(
    `First start, with the one-off migration\t${ms.toFixed(0)} ms\twith none ${base.toFixed(0)} ms`,
  );
  for (const name of names) await MEASURES[name]();
} finally {
  await removeFolder(scratch);
}

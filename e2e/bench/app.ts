import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import { solvedBoard } from '../../shared/puzzle/board.ts';
import { drawnBoard } from '../support/play.ts';
import { cancelTimes, HARDEST_BOARD } from './app/cancelling.ts';
import { heapMb, type IdleUse, idleUse, memoryMb } from './app/footprint.ts';
import { sendKeys, wander } from './app/keys.ts';
import { keyLatencies, KEYS_PER_SECOND, longTasks, movesLost } from './app/responsiveness.ts';
import { playSignReviewAndHint, winGames } from './app/sessions.ts';
import { dealMs, fillSession, IN_SESSION, moveCostMs } from './app/speed-session.ts';
import { startUpMs } from './app/start-up.ts';
import { bareWindow, fifteen, type Open, type Subject, withOpen } from './app/subjects.ts';
import { describeTimes, percentile } from './solver/measure.ts';

import { firstHintMs, largeReviewMs, longReviewMs, reviewMs } from './app/waits.ts';

const COLD_STARTS = 20;
const LARGE = { size: { width: 10, height: 10 }, picture: 'reef' };

/** Beside the bare window. Long tasks are reported, but have no aim. */
const AIMS = { startRatio: 1.4, memoryRatio: 1.35, solvesRatio: 1.2, extraLatencyMs: (2 * 1000) / 60 };

const scratch = mkdtempSync(join(tmpdir(), 'fifteen-bench-'));
const bare = bareWindow(scratch);

/** Measures the subjects by turns, so that a change in the machine's pace meets them all. */
async function alternate<Value>(
  rounds: number,
  subjects: (() => Subject)[],
  measure: (subject: Subject) => Promise<Value>,
): Promise<Value[][]> {
  const values = subjects.map((): Value[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) values[index].push(await measure(subject()));
  }
  return values;
}

async function movesFor(open: Open, count: number): Promise<ReturnType<typeof wander>> {
  const isGame = open.page.url().startsWith('app:');
  return wander(isGame ? await drawnBoard(open.page) : solvedBoard({ width: 4, height: 4 }), count);
}

function compare(measure: string, unit: string, aim: number, [ofBare, ofApp]: number[][]): void {
  const base = percentile(ofBare, 50);
  const app = percentile(ofApp, 50);
  console.log(
    `${measure}\t${app.toFixed(0)} ${unit}\tbare ${base.toFixed(0)} ${unit}\t${(app / base).toFixed(2)}×\taim ${aim.toFixed(2)}×`,
  );
}

const MEASURES: Record<string, () => Promise<void>> = {
  async start() {
    const game = fifteen(scratch);
    compare(
      'Start to a painted board',
      'ms',
      AIMS.startRatio,
      await alternate(21, [() => bare, () => game], startUpMs),
    );
  },

  async memory() {
    const afterPlay = async (open: Open): Promise<number> => {
      await sendKeys(open, await movesFor(open, 150), KEYS_PER_SECOND);
      return memoryMb(open);
    };
    compare(
      'Memory in a game',
      'MB',
      AIMS.memoryRatio,
      await alternate(3, [() => bare, () => fifteen(scratch)], (each) => withOpen(each, afterPlay)),
    );
  },

  async latency() {
    const subjects = {
      bare: () => bare,
      '4×4': () => fifteen(scratch),
      '10×10 with a picture': () => fifteen(scratch, LARGE),
    };
    const runs = await alternate(3, Object.values(subjects), (each) =>
      withOpen(each, async (open) => {
        await open.page.waitForTimeout(2000);
        return keyLatencies(open, await movesFor(open, 300));
      }),
    );
    const aimMs = percentile(runs[0].flat(), 99) + AIMS.extraLatencyMs;
    console.log(`Key to frame, aim\t99th percentile ${aimMs.toFixed(1)} ms`);
    for (const [index, name] of Object.keys(subjects).entries()) {
      const all = runs[index].flat();
      console.log(
        `Key to frame, ${name}\t99th percentile ${percentile(all, 99).toFixed(1)} ms\tmedian ${percentile(all, 50).toFixed(1)} ms`,
      );
    }
  },

  async moves() {
    const lost = await withOpen(fifteen(scratch), (open) => movesLost(open, 10_000, 200));
    console.log(`Moves lost or reordered of 10,000 at 200 a second\t${lost}`);
  },

  async tasks() {
    const games = [
      ['4×4', {}, 0],
      ['10×10 with a picture', LARGE, 3000],
    ] as const;
    for (const [name, settings, aimlessMoves] of games) {
      const tasks = await withOpen(fifteen(scratch, settings), async (open) => {
        await drawnBoard(open.page);
        return longTasks(open, () => playSignReviewAndHint(open, aimlessMoves));
      });
      console.log(`Tasks over 50 ms, ${name}\t${tasks.length}\t${tasks.join(' ')}`);
    }
  },

  async cancel() {
    const { args } = fifteen(scratch, { hints: 'shortest' });
    const times = await withOpen({ args: [...args, `--board=${HARDEST_BOARD}`] }, (open) =>
      cancelTimes(open, 60),
    );
    console.log(`Cancelling a hint, ${times.length} times\t${describeTimes(times)}`);
  },

  /** Both windows are open and take turns, so that a change in the machine's pace meets them both. */
  async speed() {
    const settings = { window: { x: 0, y: 0, width: 1000, height: 700, maximized: false }, ...IN_SESSION };
    await withOpen(fifteen(scratch, settings), (empty) =>
      withOpen(fifteen(scratch, settings), async (full) => {
        await fillSession(full, 50_000);
        const byTurns = async (
          name: string,
          rounds: number,
          measure: (open: Open) => Promise<number>,
        ): Promise<void> => {
          const times: number[][] = [[], []];
          for (let round = 0; round < rounds; round++) {
            for (const [index, open] of [empty, full].entries()) {
              await open.page.bringToFront();
              times[index].push(await measure(open));
            }
          }
          const [none, many] = times.map((each) => percentile(each, 50));
          console.log(
            `${name}, 50,000 solves\t${many.toFixed(1)} ms\tempty profile ${none.toFixed(1)} ms\t${(many / none).toFixed(2)}×\taim ${AIMS.solvesRatio.toFixed(2)}×`,
          );
        };
        await byTurns('The page’s time for a move', 5, async (open) => {
          const cost = await moveCostMs(open, await movesFor(open, 60));
          // The next board's clock waits, and so takes no time from the other window.
          await open.page.keyboard.press('Space');
          return cost;
        });
        await byTurns('Space to the next board', 15, dealMs);
      }),
    );
  },

  async hint() {
    const times = [];
    for (let seed = 1; seed <= COLD_STARTS; seed++)
      times.push(await firstHintMs(fifteen(scratch, { hints: 'shortest' }), seed));
    console.log(`First Shortest hint\t${describeTimes(times)}`);
  },

  async review() {
    const times = [];
    for (let seed = 1; seed <= COLD_STARTS; seed++) times.push(await reviewMs(fifteen(scratch), seed));
    console.log(`Review, the sentence\t${describeTimes(times.map(([sentence]) => sentence))}`);
    console.log(`Review, complete\t${describeTimes(times.map(([, complete]) => complete))}`);
  },

  async 'long-review'() {
    const { stages, longestTask } = await largeReviewMs(fifteen(scratch), 1500);
    console.log(
      `Review of 1,500 moves on 10×10, the stages and the longest task\t${stages.toFixed(0)} ms\t${longestTask.toFixed(0)} ms`,
    );
    for (const side of [4, 10]) {
      const times = await longReviewMs(fifteen(scratch), { width: side, height: side }, 5000);
      console.log(
        `Review after 5,000 random moves on ${side}×${side}, the sentence and complete\t${times.map((ms) => ms.toFixed(0)).join(' ms\t')} ms`,
      );
    }
  },

  async idle() {
    const atRest = async (open: Open): Promise<Record<'paused' | 'minimised', IdleUse>> => {
      await sendKeys(open, await movesFor(open, 20), KEYS_PER_SECOND);
      await open.page.keyboard.press('Escape');
      const paused = await idleUse(open);
      await open.page.keyboard.press('Escape');
      await open.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
      return { paused, minimised: await idleUse(open) };
    };
    const [[ofBare], [ofApp]] = await alternate(1, [() => bare, () => fifteen(scratch)], (each) =>
      withOpen(each, atRest),
    );
    const written = ({ settling, settled, scriptMs }: IdleUse): string =>
      `${settling.toFixed(2)} %, then ${settled.toFixed(2)} %, script ${scriptMs.toFixed(0)} ms`;
    for (const state of ['paused', 'minimised'] as const)
      console.log(`Processor, ${state}\t${written(ofApp[state])}\tbare ${written(ofBare[state])}`);
  },

  heap: () =>
    withOpen(fifteen(scratch, { size: { width: 3, height: 3 } }), async (open) => {
      await winGames(open, 50);
      const early = await heapMb(open);
      await winGames(open, 450);
      console.log(
        `Heap growth from game 50 to 500\t${((await heapMb(open)) - early).toFixed(2)} MB\tfrom ${early.toFixed(2)} MB`,
      );
    }),
};

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
  const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown)
    throw new Error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(', ')}.`);
  for (const name of names) await MEASURES[name]();
} finally {
  await removeFolder(scratch);
}

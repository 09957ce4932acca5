// Uses the real app at random, and checks it after every step: npm run soak:monkey -- [steps] [seed]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import { LANGUAGES } from '../../shared/i18n/languages.ts';
import { launchApp } from '../support/launch.ts';
import { runMonkey } from './monkey/run.ts';

const REPORT_EVERY = 1000;

const [steps = 20_000, seed = 1] = process.argv.slice(2).map(Number);
assert(Number.isInteger(steps) && steps > 0 && Number.isInteger(seed), 'Steps and seed are whole numbers');

const folder = fs.mkdtempSync(join(tmpdir(), 'fifteen-monkey-'));
const language = LANGUAGES.at(seed % LANGUAGES.length);
const running = await launchApp({ profile: join(folder, 'profile'), args: [`--lang=${language}`] });
const began = performance.now();
const seconds = (): number => Math.round((performance.now() - began) / 1000);
try {
  const coverage = await runMonkey(running, {
    steps,
    seed,
    folder,
    onStep: (step) => step % REPORT_EVERY === 0 && console.log(`Step ${step}, ${seconds()} s`),
  });
  console.log(`${coverage.describe()}\n\n${steps} steps with seed ${seed} in ${seconds()} s: no fault.`);
} catch (error) {
  console.error(error);
  console.error(`The profile is kept in ${folder}`);
  process.exitCode = 1;
} finally {
  await running.app.close();
}
if (!process.exitCode) await removeFolder(folder);

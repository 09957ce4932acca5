import { loadCatalogue } from '../../../shared/i18n/catalogue.ts';
import { type Language, LANGUAGES } from '../../../shared/i18n/languages.ts';
import { isSolved } from '../../../shared/puzzle/board.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { Running } from '../../support/launch.ts';
import { auditLiveness, auditRecord } from './audits.ts';
import { checkSight, MoveCheck } from './checks.ts';
import type { Monkey } from './context.ts';
import { Coverage } from './coverage.ts';
import { ERRANDS } from './errands.ts';
import { makeFiles } from './files.ts';
import { COMMANDS_TO_TRY } from './menu.ts';
import { PLACE_SELECTORS, PLACES, placesIn } from './places.ts';
import { ACTION_NAMES, takeStep } from './plan.ts';
import { standInForSystem } from './system.ts';
import { type Sight, watchWindow } from './witness.ts';

const RECORD_EVERY = 50;
const LIVENESS_EVERY = 200;
const ACTIONS_TOLD = 40;
/** A frozen window or main process answers nothing, so no check would ever fail. */
const FROZEN_MS = 90_000;
/** A result is drawn only once main has stored the win. A guard against a hang, not a measure of speed. */
const RESULT_MS = 20_000;

export interface Outing {
  readonly steps: number;
  /** Fixes the monkey's choices. The app's deals and the timing still differ from run to run. */
  readonly seed: number;
  /** An empty place for the files to import and export. */
  readonly folder: string;
  readonly onStep?: (step: number) => void;
}

async function unlessFrozen<Value>(work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const frozen = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('Stuck: the app does not answer')), FROZEN_MS);
  });
  try {
    return await Promise.race([work, frozen]);
  } finally {
    clearTimeout(timer);
  }
}

async function makeMonkey(running: Running, { seed, folder }: Outing, trail: string[]): Promise<Monkey> {
  const coverage = new Coverage();
  coverage.expect('places', PLACES);
  coverage.expect('errands', ERRANDS);
  coverage.expect('commands', COMMANDS_TO_TRY);
  coverage.expect('actions', ACTION_NAMES);
  coverage.expect('languages', LANGUAGES);
  const moveCheck = new MoveCheck();
  let places: string[] = [];
  let language: string | undefined;

  async function settledSight(): Promise<Sight> {
    const deadline = performance.now() + RESULT_MS;
    for (;;) {
      const sight = JSON.parse(await monkey.witness.evaluate((seen) => seen.sight())) as Sight;
      await moveCheck.check(monkey, sight);
      if (sight.won || !isSolved(sight.board) || performance.now() > deadline) return sight;
    }
  }

  const monkey: Monkey = {
    ...running,
    protocol: await running.page.context().newCDPSession(running.page),
    random: seededRandom(seed),
    files: makeFiles(folder),
    coverage,
    witness: await watchWindow(running.page, PLACE_SELECTORS),
    note: (action) => void trail.push(`${action}  [${places.join(', ')}]`),
    async look() {
      const sight = await settledSight();
      const text = await loadCatalogue(sight.language as Language);
      const now = placesIn(sight, text);
      for (const place of now) if (!places.includes(place)) coverage.add('places', place);
      if (sight.language !== language) coverage.add('languages', sight.language);
      [places, language] = [now, sight.language];
      checkSight(monkey, sight, text);
      return sight;
    },
  };
  return monkey;
}

/** Throws at the first fault, with the seed, the step and the last actions. */
export async function runMonkey(running: Running, outing: Outing): Promise<Coverage> {
  const { steps, seed, onStep } = outing;
  const trail: string[] = [];
  const monkey = await makeMonkey(running, outing, trail);
  const asked = await standInForSystem(running, monkey.files);

  async function advance(step: number): Promise<void> {
    await takeStep(monkey, await monkey.look());
    if (step % RECORD_EVERY === 0 || step === steps) await auditRecord(monkey);
    if (step % LIVENESS_EVERY === 0 || step === steps) await auditLiveness(monkey);
  }

  for (let step = 1; step <= steps; step++) {
    try {
      await unlessFrozen(advance(step));
    } catch (cause) {
      // Waiting for a stuck app repeats one action, which must not push out those that led there.
      const last = trail.filter((action, index) => action !== trail[index - 1]).slice(-ACTIONS_TOLD);
      const fault = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Seed ${seed}, step ${step}: ${fault}\nThe last actions:\n${last.join('\n')}`, {
        cause,
      });
    }
    onStep?.(step);
  }
  for (const name of await asked.jsonValue()) monkey.coverage.add('system', name);
  return monkey.coverage;
}

import { join } from 'node:path';
import { ensureElectron } from '../machine/electron.ts';
import { run } from '../machine/processes.ts';
import { ensureSystemPackages } from '../machine/system-packages.ts';
import { ROOT } from '../project.ts';

/** Runs a TypeScript file on the engine that players get, in the folder where npm was called. */
export default async function onElectronNode([script, ...args]: string[]): Promise<void> {
  const { executable } = ensureElectron();
  await ensureSystemPackages([], executable);
  await run(executable, [join(ROOT, script), ...args], {
    cwd: process.env.INIT_CWD,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    label: script,
  });
}

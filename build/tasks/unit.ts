import { join } from 'node:path';
import { ensureElectron } from '../machine/electron.ts';
import { run } from '../machine/processes.ts';
import { ensureSystemPackages } from '../machine/system-packages.ts';
import { ROOT } from '../project.ts';

const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');

/** Runs Vitest on Electron's own Node, because Node 20 has no `node:sqlite`. */
export default async function unit(args: string[]): Promise<void> {
  const { executable, folder } = ensureElectron();
  await ensureSystemPackages([], executable);
  await run(executable, [VITEST, 'run', '-c', 'build/vitest.config.ts', ...args], {
    cwd: ROOT,
    // electron-store imports `electron`, which downloads its binary unless it is told of one.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ELECTRON_OVERRIDE_DIST_PATH: folder },
    label: 'Vitest',
  });
}

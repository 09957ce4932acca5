import { withBuiltApp } from '../built-app.ts';
import { run } from '../machine/processes.ts';
import { ROOT } from '../project.ts';

/** Runs a TypeScript file that drives the built app: a benchmark, a soak test, the screenshots. */
export default async function drive([script, ...args]: string[]): Promise<void> {
  const loaders = ['--import', 'tsx', '--import', './build/portable-functions.ts'];
  await withBuiltApp((env) =>
    run(process.execPath, [...loaders, script, ...args], { cwd: ROOT, env, label: script }),
  );
}
